"""What a tournament's finished games cost, in statements and in the steps that SQLite takes."""

from collections import Counter
from contextlib import contextmanager
from itertools import pairwise

import pytest
from sqlalchemy import event as database_event
from sqlalchemy import func, insert, select

from fourinarow.server import clock
from fourinarow.server.games import store
from fourinarow.server.games.seats import SEATS_AT_ONCE
from fourinarow.server.storage.housekeeping import ROOMS_AT_ONCE, sweep
from fourinarow.server.storage.tables import games, rooms
from fourinarow.server.tournaments import organising
from fourinarow.server.tournaments.store import locked
from fourinarow.server.tournaments.thinning import thin_out
from tests.support.api import sign_up

MANY = 2000


def with_a_past(arena, count):
    """Two players who are in a game, and have finished `count` more. Gives the rooms of those."""
    [first] = arena.start().games()
    arena.play(first)
    with arena.state.database.writing() as connection:
        room = dict(connection.execute(select(rooms).filter_by(code=first)).mappings().one())
        game = dict(connection.execute(select(games).filter_by(room_code=first)).mappings().one())
        del game["id"]
        codes = [store.new_code() for _ in range(count)]
        copies = [
            room | {"code": code, "public_id": code, "changed_at": clock.now() - count + at}
            for at, code in enumerate(codes)
        ]
        connection.execute(insert(rooms), copies)
        connection.execute(insert(games), [game | {"room_code": code} for code in codes])
    arena.step(2)
    return codes


@contextmanager
def counting(database):
    """Gives the `statements`, and on SQLite the `steps`, in hundreds."""
    counts = Counter()

    def note(connection, *_):
        counts.update(statements=1)
        if database.file:
            sqlite = connection.connection.driver_connection
            sqlite.set_progress_handler(lambda: counts.update(steps=1), 100)

    database_event.listen(database.engine, "before_cursor_execute", note)
    yield counts
    database_event.remove(database.engine, "before_cursor_execute", note)
    database.engine.dispose()


def rooms_kept(database):
    with database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(rooms))


def assert_no_dearer(few, many):
    assert many["statements"] <= few["statements"]
    assert many["steps"] <= few["steps"] + 20


def test_finished_games_cost_an_idle_server_nothing(event):
    costs = []
    for count in (1, MANY):
        with_a_past(arena := event(players="AB"), count)
        arena.post("end")
        with counting(arena.state.database) as cost:
            arena.client.portal.call(arena.state.tournaments.direct)
            thin_out(arena.state.database, arena.state.settings)
        costs.append(cost)
    assert_no_dearer(*costs)


@pytest.mark.parametrize(("action", "shown"), [("rename", "Ann"), ("remove", None)])
def test_an_entrants_games_add_nothing_to_the_cost_of_changing_their_name(event, action, shown):
    costs = []
    for count in (1, MANY):
        oldest, *_ = with_a_past(arena := event(players="AB"), count)
        with counting(arena.state.database) as cost:
            arena.post(f"players/{arena.ids['A']}/{action}", nickname="Ann").raise_for_status()
        costs.append(cost)
        assert set(arena.room(oldest)["names"]) == {shown, "B"}
    assert_no_dearer(*costs)


def test_an_account_takes_only_the_latest_games_of_a_place_that_it_keeps(event, connect):
    with_a_past(arena := event(players="AB"), MANY)
    mia, held = sign_up(connect(), "Mia"), [{"code": arena.code, "secret": arena.secret("A")}]
    with counting(arena.state.database) as cost:
        mia.post("/account/seats", json={"tournaments": held}).raise_for_status()
    assert cost["statements"] < 5 * SEATS_AT_ONCE
    assert len(mia.post("/seats", json={}).json()["own"]) == SEATS_AT_ONCE


def test_a_deleted_tournament_loses_its_names_at_once_and_its_games_a_batch_at_a_time(event):
    with_a_past(arena := event(players="AB"), MANY)
    database, left = arena.state.database, []
    before = rooms_kept(database)
    with database.writing() as connection:
        locked(connection, arena.code, organising.delete)
        remaining = connection.scalar(select(rooms.c.code))
    assert rooms_kept(database) == before - ROOMS_AT_ONCE
    assert arena.client.get(arena.path).status_code == 404
    assert arena.room(remaining)["names"] == [None, None]
    database_event.listen(database.engine, "commit", lambda _: left.append(rooms_kept(database)))
    sweep(database)
    assert left[-1] == 0
    assert max(more - fewer for more, fewer in pairwise(left)) == ROOMS_AT_ONCE


def test_past_its_share_an_address_loses_its_oldest_games_and_no_points(event):
    past = with_a_past(arena := event(players="AB", settings={"rooms": 800}), 300)
    points = arena.column("points")
    thin_out(arena.state.database, arena.state.settings)
    assert rooms_kept(arena.state.database) == 200 + len(arena.games()) == 201
    assert [arena.client.get(f"/rooms/{past[at]}").status_code for at in (0, -1)] == [404, 200]
    assert arena.column("points") == points


def test_thousands_of_games_can_change_at_once(event):
    with_a_past(arena := event(players="AB"), 1)
    with arena.state.database.writing() as connection:
        playing = list(store.read(connection, arena.games()).values())
        arena.state.broadcaster.publish(connection, playing * MANY)
