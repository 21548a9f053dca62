import pytest

from fourinarow.server.moderation.tournaments import delete_tournament, end_tournament
from tests.server.tournaments.conftest import Event


def test_deleting_a_tournament_takes_its_names_and_aborts_its_games(event, database):
    arena = event(players="AB").start()
    [room] = arena.games()
    with database.writing() as connection:
        delete_tournament(connection, None, arena.code)
    arena.step(asking="")
    assert (arena.room(room)["result"]["by"], arena.room(room)["names"]) == ("aborted", [None] * 2)


@pytest.mark.parametrize("format_", ["arena", "knockout"])
def test_ending_a_tournament_aborts_its_games_and_starts_no_more(
    connect, database, monkeypatch, format_
):
    event = Event(connect(), monkeypatch, format_, ["Ada", "Bo"]).start()
    event.step(10)
    room = event.view("Ada")["room"]
    assert event.room(room)["result"] is None
    with database.writing() as connection:
        end_tournament(connection, None, event.code)
    event.step(1)
    assert event.room(room)["result"]["by"] == "aborted"
    event.step(20)
    assert (event.view()["state"], event.view("Ada")["room"]) == ("finished", None)
