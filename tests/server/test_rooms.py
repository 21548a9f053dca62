import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text
from websockets.exceptions import ConnectionClosed, InvalidStatus

from fourinarow.server import clock
from fourinarow.server.games.public import snapshot
from fourinarow.server.games.room import Game, Room, Seated
from fourinarow.server.housekeeping import sweep
from fourinarow.server.realtime.viewers import BACKLOG, RoomViewers, Viewer
from tests.support.api import PASSWORD, client_of, refusal, sign_up
from tests.support.coroutines import run_to_end
from tests.support.rooms import Visitor, new_room, play, seated
from tools.local_server import LocalServer

HOST, GUEST = ({"secret": letter * 22} for letter in "hg")


def test_a_game_a_rematch_and_a_resignation(server):
    _, host, guest = seated(server, starter="guest")
    assert play([guest, host], "1212121")["wins"] == [0, 1]
    host.move(8, 3)
    assert host.refusal() == "The game is over."
    host.send("rematch", game=1)
    guest.see(rematch=0, game=1)
    guest.send("rematch", game=1)
    host.see(game=2, starter=0, moves="")
    host.move(1, 4, game=1)
    assert host.refusal() == "That was for another game."
    for _ in range(2):
        guest.send("resign", game=2)
        guest.see(resigned=1, wins=[1, 1])


def test_the_referee_says_why_and_changes_nothing(server):
    code, host, guest = seated(server)
    watcher = Visitor(server, code, "w" * 22)
    version = play([host, guest], "444444")["version"]
    for visitor, number, column, reason in [
        (guest, 7, 1, "not your turn"),
        (watcher, 7, 1, "watching"),
        (host, 5, 1, "the next move is 7"),
        (host, 9, 1, "the next move is 7"),
        (host, 7, 4, "full"),
        (host, 7, 0, "no such column"),
        (host, 7, "1", "not understood"),
    ]:
        visitor.move(number, column)
        assert reason in visitor.refusal()
    host.send("rematch", game=1)
    assert "Finish this game" in host.refusal()
    host.move(5, 4)  # a repeat is acknowledged again
    host.see(moves="444444", version=version)


def test_reactions_are_presets_only(server):
    _, host, guest = seated(server)
    host.send("react", reaction="free text")
    assert "The reactions are" in host.refusal()
    host.send("react", reaction="nice")
    assert guest.hear("reaction") == {"type": "reaction", "seat": 0, "reaction": "nice"}


def test_another_origin_a_large_message_and_a_flood_are_cut_off(server):
    code, host, guest = seated(server)
    with pytest.raises(InvalidStatus, match="403"):
        Visitor(server, code, origin="http://other.test")
    host.socket.send("x" * 2000)
    with pytest.raises(ConnectionClosed, match="1009"):
        host.hear("never")
    # In one write, since the server may hang up before a second.
    guest.socket.socket.sendall(60 * b'\x81\x8f\0\0\0\0{"type":"ping"}')
    assert "too quickly" in guest.hear("closed")["detail"]


def test_watchers_and_connections_are_limited_but_a_player_always_gets_in():
    with LocalServer(watchers_per_room=1, connections_per_address=11) as server:
        code, secrets = new_room(server)
        watchers = [Visitor(server, code) for _ in range(2)]
        assert "as many watchers" in watchers[1].first["detail"]
        tabs = [Visitor(server, code, secrets[0]) for _ in range(9)]
        assert tabs[-1].first["seat"] == 0
        assert "too many tabs" in tabs[0].hear("closed")["detail"]
        more = [Visitor(server, code, secrets[1]) for _ in range(4)]
        assert "too many connections" in more[-1].first["detail"]


def test_a_viewer_who_never_reads_holds_only_the_latest_state():
    room = Room("CODE", Seated("hash"), None, Game(1, 0), version=0)
    viewers, slow = RoomViewers(snapshot(room), clock.now_ms, 0), Viewer(None)
    viewers.all.append(slow)
    for version in range(1, 1000):
        viewers.note_room(snapshot(room._replace(version=version)))
        slow.tell({"reaction": version})

    async def drain():
        return [await slow.next_message() for _ in range(1 + BACKLOG)]

    state, *others = run_to_end(drain())
    assert (state["room"]["version"], others[-1]["reaction"]) == (999, 999)


def test_only_the_first_to_accept_takes_the_seat(connect):
    host = sign_up(connect(), "<b>host")
    invitation = host.post("/rooms", json=HOST).json()
    route = f"/rooms/{invitation['code']}"
    assert connect().get(invitation["link"]).status_code == 200  # as a link preview would
    assert host.post(f"{route}/accept", json=HOST).json()["accepted"] is False

    claims = [{"secret": str(n) * 22} for n in range(8)]
    with ThreadPoolExecutor(8) as threads:
        statuses = list(
            threads.map(lambda c: connect().post(f"{route}/accept", json=c).status_code, claims)
        )
    assert sorted(statuses) == [200] + [409] * 7
    again = connect().post(f"{route}/accept", json=claims[statuses.index(200)])
    assert again.json()["names"] == ["<b>host", None]
    assert "hash" not in again.text

    host.request("DELETE", "/account", json={"password": PASSWORD})
    typed = f"{route[:11]}-{route[11:]}".lower()
    assert connect().get(typed).json()["names"] == [None, None]


def test_an_idle_room_expires_and_says_so(connect, database, wait):
    route = f"/rooms/{connect().post('/rooms', json=HOST).json()['code']}"
    wait(29 * clock.DAY)
    sweep(database)
    assert connect().get(f"{route}/qr.svg").text.startswith("<?xml")
    wait(2 * clock.DAY)
    assert "expired after 30 days" in refusal(connect().get(route), 404)


def test_guessing_codes_is_stopped_but_a_seat_still_works(connect):
    client = connect(code_guesses=2)
    route = f"/rooms/{client.post('/rooms', json=HOST).json()['code']}"
    statuses = [client.get(each).status_code for each in ("/rooms/a", "/rooms/%00", route)]
    assert statuses == [404, 404, 429]
    refusal(client.post(f"{route}/accept", json=GUEST), 429)
    assert client.post(f"{route}/accept", json=HOST).status_code == 200


def test_rooms_are_limited_for_an_address_and_in_all(connect):
    addresses = ["192.0.2.1", "192.0.2.1", "192.0.2.2", "192.0.2.3"]
    answers = [
        connect(each, rooms=2, rooms_per_hour=1).post("/rooms", json=HOST) for each in addresses
    ]
    assert [answer.status_code for answer in answers] == [201, 429, 201, 503]


@pytest.fixture
def two_workers(location):
    """Each on a port of its own, so that a test knows which one it is talking to."""
    with (
        LocalServer(database=location, workers=2) as one,
        LocalServer(database=location, workers=2) as other,
    ):
        yield one, other


def test_two_workers_share_a_game_and_a_raced_turn_leaves_one_move(two_workers):
    one, other = two_workers
    code, secrets = new_room(one, accept=False)
    host = Visitor(one, code, secrets[0])
    client_of(other).post(f"/rooms/{code}/accept", json={"secret": secrets[1]})
    host.see(accepted=True)
    guest = Visitor(other, code, secrets[1])
    host.see(present=[True, True])
    guest.send("react", reaction="hello")
    host.hear("reaction")
    play([host, guest], "44")

    second_tab = Visitor(other, code, secrets[0])
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(Visitor.move, [host, second_tab], [3, 3], [1, 7]))
    moves = guest.see(version=5)["moves"]
    assert moves in ("441", "447")
    assert (second_tab if moves == "441" else host).refusal() == "It is not your turn."
    assert client_of(one).get(f"/rooms/{code}").json()["moves"] == moves
    watcher = Visitor(one, code)
    guest.socket.close()
    watcher.see(present=[True, False])


@pytest.mark.slow
def test_a_worker_that_was_cut_off_catches_up_from_the_stored_game(
    location, database, database_away
):
    with LocalServer(database=location, workers=2) as server:
        _, host, guest = seated(server)
        with database.writing() as connection:  # a move whose news never came
            connection.execute(text("UPDATE games SET moves = '4'"))
            connection.execute(text("UPDATE rooms SET version = version + 1"))
        with database_away():
            host.move(1, 4)
            assert host.hear("closed")["status"] == 503
            time.sleep(0.5)  # for a poll to fail
        guest.see(moves="4")


def test_a_guest_plays_under_a_checked_name_and_an_accounts_name_wins(connect):
    assert connect().post("/rooms", json=HOST | {"name": "a\0"}).json()["code"] == "name_invisible"
    code = connect().post("/rooms", json=HOST | {"name": " Mia  B "}).json()["code"]
    guest = sign_up(connect(), "account")
    room = guest.post(f"/rooms/{code}/accept", json=GUEST | {"name": "profile"}).json()
    assert room["names"] == ["Mia B", "account"]
    guest.request("DELETE", "/account", json={"password": PASSWORD})
    assert connect().get(f"/rooms/{code}").json()["names"] == ["Mia B", None]


@pytest.mark.parametrize(
    "wrong", [{"seconds": 4}, {"seconds": 10**12}, {"seconds": 60, "increment": -1}, {}]
)
def test_a_clock_out_of_range_is_refused(connect, wrong):
    assert "clock" in refusal(connect().post("/rooms", json=HOST | {"clock": wrong}), 422)


def test_a_seat_lists_its_finished_games_and_a_wrong_secret_learns_nothing(server):
    code, secrets = new_room(server)
    players = [Visitor(server, code, secret) for secret in secrets]
    play(players, "1212121")
    for player in players:
        player.send("rematch", game=1)
    players[0].see(game=2)
    held = [(code, secrets[1]), (code, "x" * 22), ("NOSUCH\0", secrets[0])]
    asked = {"seats": [{"code": each, "secret": secret} for each, secret in held]}
    mine, *others = client_of(server).post("/seats", json=asked).json()["seats"]
    assert (mine["seat"], mine["room"]["game"]) == (1, 2)
    [game] = mine["games"]
    assert (game["moves"], game["result"]) == ("1212121", {"winner": 0, "by": "four"})
    assert [(each["seat"], each["room"], each["games"]) for each in others] == [
        (None, None, [])
    ] * 2


@pytest.mark.parametrize("public_url", ["", "https://four.test/games"])
def test_an_invitation_has_a_preview_that_names_nobody_and_takes_no_seat(connect, public_url):
    client = connect(public_url=public_url)
    code = client.post("/rooms", json=HOST | {"name": "Zebedee"}).json()["code"]
    page = client.get(f"http://testserver/online/?room={code}").text
    tags = dict(re.findall('property="og:(.*?)" content="(.*?)"', page))
    site, _, picture = tags["image"].partition("/static/")
    assert (site, tags["title"]) == (
        public_url or "http://testserver",
        "Play Four in a Row with me",
    )
    assert client.get(f"http://testserver/static/{picture}").headers["content-type"] == "image/png"
    assert "Zebedee" not in page
    assert client.get(f"/rooms/{code}").json()["accepted"] is False
