"""Who is there. Each worker notes it in memory, and stores it for all of them in batches."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, select, tuple_, update

from ..games import uptime
from ..games.room import TABLE
from ..storage.round_tables import game_tables
from ..storage.tables import entrants, rooms

NOTED_EVERY = 3000  # ms, at most, for one player


def store_presence(
    connection: Connection,
    asking: Collection[int],
    seated: Collection[tuple[str, int]],
    tables: Collection[tuple[str, int]] = (),
) -> None:
    """`asking` are entrants' ids, and `seated` the rooms and seats that have a socket.

    `tables` have asked too, and are each a tournament's code and a number.
    """
    now = uptime.play_time(connection)
    heard: list[ColumnElement[bool]] = [entrants.c.id.in_(asking)]
    for seat in (0, 1):
        codes = [code for code, held in seated if held == seat]
        heard.append(entrants.c.room.in_(codes) & (entrants.c.seat == seat))
    seen = {"seen_at": now, "no_show": entrants.c.no_show & entrants.c.out}
    for condition in heard:
        # Waiting for a row could deadlock with a game's end, and its player will be heard again.
        due = select(entrants.c.id).where(condition, entrants.c.seen_at <= now - NOTED_EVERY)
        unlocked = entrants.c.id.in_(due.with_for_update(skip_locked=True))
        connection.execute(update(entrants).where(unlocked).values(seen))
    at_tables = [code for code, held in seated if held == TABLE]
    if tables or at_tables:
        key = game_tables.c.tournament, game_tables.c.number
        connected = select(rooms.c.table_hash).where(rooms.c.code.in_(at_tables))
        for condition in (tuple_(*key).in_(list(tables)), game_tables.c.secret_hash.in_(connected)):
            late = select(*key).where(condition, game_tables.c.seen_at <= now - NOTED_EVERY)
            unlocked = tuple_(*key).in_(late.with_for_update(skip_locked=True))
            connection.execute(update(game_tables).where(unlocked).values(seen_at=now))
