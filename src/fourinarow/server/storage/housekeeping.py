"""Clear out rows that have had their day. Nothing depends on when this runs."""

import asyncio
import logging
from collections.abc import Callable

from sqlalchemy import ColumnElement, Connection, delete, select, update

from ...content.lifetimes import DEVICE_DAYS, LOG_DAYS, ROOM_IDLE_DAYS, VOTE_KEPT_MINUTES
from .. import clock
from .database import Database
from .erasing import empty_write_ahead_log
from .key_check import check_key
from .rating_tables import seekers
from .tables import (
    counters,
    device_turns,
    entrants,
    known_devices,
    moderation_log,
    room_news,
    rooms,
    sessions,
    standings,
    tournaments,
)
from .vote_tables import votes

ROOMS_AT_ONCE = 500  # Moves may be waiting for the transaction that deletes them.


def delete_some_rooms(connection: Connection, condition: ColumnElement[bool]) -> int:
    some = select(rooms.c.code).where(condition).limit(ROOMS_AT_ONCE)
    return connection.execute(delete(rooms).where(rooms.c.code.in_(some))).rowcount


def _delete_rooms(database: Database, condition: ColumnElement[bool]) -> None:
    deleted = ROOMS_AT_ONCE
    while deleted:
        with database.writing() as connection:
            deleted = delete_some_rooms(connection, condition)


def sweep(database: Database) -> None:
    now = clock.now()
    last_week = clock.week_of(now) - 1
    has_expired = tournaments.c.expires_at <= now
    expired = select(tournaments.c.code).where(has_expired)
    finished = select(tournaments.c.code).filter_by(state="finished")
    _delete_rooms(database, rooms.c.changed_at <= now - ROOM_IDLE_DAYS * clock.DAY)
    _delete_rooms(database, rooms.c.tournament.in_(expired))
    for statement in (
        delete(sessions).where(sessions.c.expires_at <= now),
        delete(known_devices).where(known_devices.c.expires_at <= now),
        delete(seekers).where(seekers.c.asked_at <= now - clock.HOUR),
        delete(tournaments).where(has_expired),
        update(entrants)
        .where(entrants.c.tournament.in_(finished), entrants.c.address.is_not(None))
        .values(address=None),
        delete(room_news).where(room_news.c.sent_at <= now - clock.HOUR),  # It holds nicknames.
        delete(moderation_log).where(moderation_log.c.at <= now - LOG_DAYS * clock.DAY),
        delete(device_turns).where(device_turns.c.turn <= 1000 * (now - DEVICE_DAYS * clock.DAY)),
        delete(votes).where(votes.c.asked_at <= now - VOTE_KEPT_MINUTES * clock.MINUTE),
        delete(counters).where(counters.c.resets_at <= now),
        delete(standings).where(standings.c.period.between(1, last_week - 1)),
    ):
        with database.writing() as connection:
            connection.execute(statement)
    check_key(database)
    empty_write_ahead_log(database.engine)


def put_back_waits(connection: Connection, seconds: int) -> None:
    """Follow a clock that was put back. Games and tournaments count in play time, and need not."""
    connection.execute(update(counters).values(resets_at=counters.c.resets_at - seconds))
    earlier = {each: each - seconds for each in (seekers.c.since, seekers.c.asked_at)}
    connection.execute(update(seekers).values(earlier))


async def sweep_hourly(database: Database, *more: Callable[[Database], None]) -> None:
    while True:
        for chore in (*more, sweep):
            try:
                await asyncio.to_thread(chore, database)
            except Exception as error:
                logging.getLogger("uvicorn.error").warning("Housekeeping failed: %s", error)
        await asyncio.sleep(clock.HOUR)
