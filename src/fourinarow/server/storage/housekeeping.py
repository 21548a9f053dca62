"""Clear out rows that have had their day. Nothing depends on when this runs."""

import asyncio
import logging

from sqlalchemy import delete, select

from ...content.lifetimes import DEVICE_DAYS, LOG_DAYS, ROOM_IDLE_DAYS
from .. import clock
from .database import Database
from .erasing import empty_write_ahead_log
from .key_check import check_key
from .rating_tables import seekers
from .tables import (
    counters,
    device_turns,
    known_devices,
    moderation_log,
    room_news,
    rooms,
    sessions,
    standings,
    tournaments,
)


def sweep(database: Database) -> None:
    now = clock.now()
    last_week = clock.week_of(now) - 1
    has_expired = tournaments.c.expires_at <= now
    for statement in (
        delete(sessions).where(sessions.c.expires_at <= now),
        delete(known_devices).where(known_devices.c.expires_at <= now),
        delete(rooms).where(rooms.c.changed_at <= now - ROOM_IDLE_DAYS * clock.DAY),
        delete(seekers).where(seekers.c.asked_at <= now - clock.HOUR),
        delete(rooms).where(rooms.c.tournament.in_(select(tournaments.c.code).where(has_expired))),
        delete(tournaments).where(has_expired),
        delete(room_news).where(room_news.c.sent_at <= now - clock.HOUR),  # It holds nicknames.
        delete(moderation_log).where(moderation_log.c.at <= now - LOG_DAYS * clock.DAY),
        delete(device_turns).where(device_turns.c.turn <= 1000 * (now - DEVICE_DAYS * clock.DAY)),
        delete(counters).where(counters.c.resets_at <= now),
        delete(standings).where(standings.c.period.between(1, last_week - 1)),
    ):
        with database.writing() as connection:
            connection.execute(statement)
    check_key(database)
    empty_write_ahead_log(database.engine)


async def sweep_hourly(database: Database) -> None:
    while True:
        try:
            await asyncio.to_thread(sweep, database)
        except Exception as error:
            logging.getLogger("uvicorn.error").warning("Housekeeping failed: %s", error)
        await asyncio.sleep(clock.HOUR)
