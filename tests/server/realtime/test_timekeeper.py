"""Clocks and claims on real servers, in real time."""

import time

import pytest

from fourinarow.server.accounts.store import hashed
from fourinarow.server.games.changes import Games
from fourinarow.server.games.room import RoomGame, Seated
from fourinarow.server.settings import Settings
from tests.support.api import client_of
from tests.support.rooms import Visitor, new_room, play, seated
from tests.support.waiting import eventually
from tools.local_server import LocalServer

pytestmark = pytest.mark.slow

CLOCK = {"seconds": 5, "increment": 0}
SECRETS = ("h" * 22, "g" * 22)
ON_TIME = {"winner": 1, "by": "time"}


@pytest.fixture
def workers(location, database):
    settings = {"database": location, "workers": 2, "claim_seconds": 1, "reconnect_seconds": 3}
    with LocalServer(**settings) as one, LocalServer(**settings) as other:
        yield one, other


def test_two_workers_end_a_game_once_though_nobody_is_connected(workers):
    code, *players = seated(workers[0], clock=CLOCK)
    version = play(players, "44")["version"]
    for player in players:
        player.socket.close()
    client = client_of(workers[1])
    eventually(lambda: client.get(f"/rooms/{code}").json()["result"])
    room = client.get(f"/rooms/{code}").json()
    assert (room["result"], room["wins"], room["version"]) == (ON_TIME, [0, 1], version + 1)


def test_a_claim_follows_presence_on_another_worker(workers, database):
    with database.writing() as connection:
        code = Games(Settings()).start_paired_game(
            connection,
            seats=tuple(Seated(hashed(secret)) for secret in SECRETS),
            game=RoomGame(1, 0),
            clock=None,
            kind="quick",
        )
    host, guest = map(Visitor, workers, [code] * 2, SECRETS)
    play([host, guest], "44")
    time.sleep(1.2)  # longer than a claim needs, had the guest been away
    host.send("claim", game=1)
    assert host.hear("refused")["code"] == "cannot_claim"
    guest.socket.close()

    def claim():
        host.send("claim", game=1)
        answer = host.hear("state", "refused")
        return answer["type"] == "state" and answer["room"]["result"]

    while (wait := host.hear("state")["claim_in"]) is None:
        pass
    time.sleep(wait / 1000)
    assert eventually(claim) == {"winner": 0, "by": "absence"}


@pytest.mark.parametrize("lost", ["one worker", "every worker", "the database"])
def test_an_outage_longer_than_the_clock_loses_nobody_the_game(lost, database_away, workers):
    one, other = workers
    code, secrets = new_room(one, clock=CLOCK)
    play([Visitor(one, code, secret) for secret in secrets], "44")
    if lost == "the database":
        with database_away():
            time.sleep(6)
    else:
        for worker in workers if lost == "every worker" else [one]:
            worker.kill()
        time.sleep(6)
        if lost == "every worker":
            other.start()
    host = Visitor(other, code, secrets[0])
    assert host.first["room"]["result"] is None
    assert host.first["room"]["clock"]["left"][0] > 2000
    assert host.see(result=ON_TIME)["wins"] == [0, 1]
