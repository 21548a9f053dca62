"""Pass news between server processes. It may be lost, and whoever loses any reads the rooms."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any

from sqlalchemy import ARRAY, Connection, Text, delete, func, insert, literal, select

from .. import clock
from ..storage.database import POSTGRESQL_OPTIONS, Database
from ..storage.tables import room_news

News = dict[str, Any]
Hear = Callable[[News], None]
CatchUp = Callable[[], Awaitable[None]]

CHANNEL = "fourinarow_rooms"
POLL_SECONDS = 0.03
QUIET_SECONDS = 5
LISTEN_SECONDS = 0.5  # at a stretch, since a thread cannot be cancelled
KEPT_SECONDS = 60


class Bus:
    """For a single process on SQLite, which has nobody to tell."""

    is_shared = False

    def __init__(self, database: Database) -> None:
        self._database = database

    def publish(self, connection: Connection, news: Sequence[News]) -> None:
        """Others hear it if, and when, the transaction commits."""

    async def _listen(self, hear: Hear, catch_up: CatchUp) -> None:
        await asyncio.Event().wait()

    async def run(self, hear: Hear, catch_up: CatchUp) -> None:
        while True:
            try:
                await self._listen(hear, catch_up)
            except Exception as error:
                logging.getLogger("uvicorn.error").warning("Listening for moves: %s", error)
                await asyncio.sleep(1)


class NotifyBus(Bus):
    """PostgreSQL's LISTEN and NOTIFY."""

    is_shared = True

    def publish(self, connection: Connection, news: Sequence[News]) -> None:
        payloads = literal([json.dumps(each) for each in news], ARRAY(Text))
        connection.execute(select(func.pg_notify(CHANNEL, func.unnest(payloads))))

    async def _listen(self, hear: Hear, catch_up: CatchUp) -> None:
        import psycopg

        url = self._database.url.set(drivername="postgresql").render_as_string(hide_password=False)
        # Psycopg's asynchronous connection cannot run on Windows's usual event loop.
        loop, thread, opened = asyncio.get_running_loop(), ThreadPoolExecutor(1), ExitStack()

        def connect() -> psycopg.Connection[Any]:
            connection = psycopg.connect(
                url, autocommit=True, application_name=CHANNEL, **POSTGRESQL_OPTIONS
            )
            opened.callback(connection.close)
            connection.execute(f"LISTEN {CHANNEL}")
            return connection

        def next_notices() -> list[psycopg.Notify]:
            return list(connection.notifies(timeout=LISTEN_SECONDS, stop_after=1))

        try:
            connection = await loop.run_in_executor(thread, connect)
            await catch_up()
            while True:
                check_at = loop.time() + QUIET_SECONDS
                while loop.time() < check_at:
                    for notice in await loop.run_in_executor(thread, next_notices):
                        hear(json.loads(notice.payload))
                # A connection that died silently would otherwise look like a quiet evening.
                answer = loop.run_in_executor(thread, connection.execute, "SELECT 1")
                await asyncio.wait_for(answer, QUIET_SECONDS)
        finally:
            thread.submit(opened.close)
            thread.shutdown(wait=False)


class TableBus(Bus):
    """For several processes on SQLite: a table that each of them polls."""

    is_shared = True

    def publish(self, connection: Connection, news: Sequence[News]) -> None:
        now = clock.now()
        connection.execute(delete(room_news).where(room_news.c.sent_at < now - KEPT_SECONDS))
        connection.execute(
            insert(room_news), [{"news": json.dumps(n), "sent_at": now} for n in news]
        )

    async def _listen(self, hear: Hear, catch_up: CatchUp) -> None:
        def newer(connection: Connection, than: int) -> Sequence[Any]:
            rows = select(room_news).where(room_news.c.id > than).order_by(room_news.c.id)
            return connection.execute(rows).all()

        latest = select(func.max(room_news.c.id))
        heard = await self._database.read(lambda connection: connection.scalar(latest)) or 0
        await catch_up()
        while True:
            for row in await self._database.read(newer, heard):
                heard = row.id
                hear(json.loads(row.news))
            await asyncio.sleep(POLL_SECONDS)


def bus_for(database: Database, workers: int) -> Bus:
    kind = NotifyBus if database.file is None else TableBus if workers > 1 else Bus
    return kind(database)
