import pytest

from fourinarow.server.moderation.tournaments import end_tournament
from tests.server.tournaments.conftest import Event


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
