import secrets

import pytest
from sqlalchemy import select

from fourinarow.server import clock
from fourinarow.server.guards import shares
from fourinarow.server.settings import Settings
from fourinarow.server.storage.housekeeping import sweep
from fourinarow.server.storage.tables import entrants
from tests.support.api import refused

HERE, ELSEWHERE = "192.0.2.1", "192.0.2.2"


@pytest.fixture
def no_least_share(monkeypatch):
    monkeypatch.setattr(shares, "THREE_CLASSES", 0)


def post(client, path, **body):
    return client.post(path, json={"secret": secrets.token_hex(16), **body})


def test_three_classes_fit_in_a_share_and_leave_most_for_others():
    usual, pupils, school_days = Settings(), 3 * 35, 22
    for total, needed in (
        (usual.tournaments, 2 * pupils),
        (usual.tournament_players, 2 * pupils),
        (usual.rooms, 10 * pupils * school_days),
    ):
        assert needed <= shares.share_of(total) < total / 2
    assert shares.share_of(150) > pupils


@pytest.mark.usefixtures("no_least_share", "still_clock")
def test_an_address_has_a_share_of_the_tournaments_until_they_expire(connect, wait):
    def make(address):
        return post(connect(address, tournaments=8), "/tournaments", name="Cup", format="arena")

    assert [make(HERE).status_code for _ in range(2)] == [201, 201]
    wait(clock.DAY)
    answer = make(HERE)
    assert refused(answer) == (429, "too_many_tournaments")
    assert make(ELSEWHERE).status_code == 201
    wait(answer.json()["values"]["wait"])
    assert make(HERE).status_code == 201


@pytest.mark.usefixtures("no_least_share")
def test_an_address_has_a_share_of_a_tournaments_places(event, connect):
    arena = event(players="AB", settings={"tournament_players": 8})
    assert refused(arena.join("C")) == (429, "too_many_players")
    assert arena.join("A").status_code == 200
    elsewhere = connect(ELSEWHERE, tournament_players=8)
    assert post(elsewhere, f"{arena.path}/players", nickname="D").status_code == 201
    arena.post(f"players/{arena.ids['A']}/remove")
    assert arena.join("C").status_code == 201


def test_players_addresses_go_when_their_tournament_is_over(event, database):
    def addresses():
        sweep(database)
        with database.reading() as connection:
            return list(connection.scalars(select(entrants.c.address)))

    arena = event(players="A").start()
    assert all(addresses())
    arena.post("end")
    assert addresses() == [None]


@pytest.mark.usefixtures("no_least_share", "still_clock")
def test_invitations_and_quick_games_are_in_one_share_of_the_rooms(connect, database, wait):
    here, elsewhere = (connect(address, rooms=8) for address in (HERE, ELSEWHERE))
    assert post(here, "/rooms").status_code == 201
    assert [bool(post(here, "/pairing").json()["room"]) for _ in range(2)] == [False, True]
    wait(20 * clock.DAY)
    post(here, "/pairing")
    for path in ("/pairing", "/rooms"):
        answer = post(here, path)
        assert refused(answer) == (429, "too_many_rooms")
    assert post(elsewhere, "/rooms").status_code == 201
    wait(answer.json()["values"]["wait"])
    sweep(database)
    assert post(here, "/rooms").status_code == 201


def test_an_arenas_games_take_none_of_the_rooms(event):
    arena = event(players="ABCD", settings={"rooms": 1}).start()
    assert len(arena.games()) == 2
    assert post(arena.client, "/rooms").status_code == 201
