"""Write this worker's heartbeat, and end games whose time is up, whether or not anyone watches.

Every worker looks at every game. The room's lock lets exactly one of them end it.
"""

import asyncio
import contextlib
import logging
import secrets
from collections.abc import Awaitable, Callable

from .. import clock
from ..games import store, uptime
from ..games.actions import CheckTime
from ..games.changes import ChangeRequest
from ..games.uptime import BEAT_MS, Uptime
from ..settings import Settings
from ..storage.database import Database
from .writer import LARGEST_BATCH, ActionWriter

SHORTEST_WAIT_MS = 20  # While play time stands still, a near deadline stays near.


async def keep_doing(job: Callable[[], Awaitable[None]], what: str) -> None:
    is_failing = False
    while True:
        try:
            await job()
            is_failing = False
        except Exception as error:
            if not is_failing:
                logging.getLogger("uvicorn.error").warning("%s: %s", what, error)
            is_failing = True
            await asyncio.sleep(BEAT_MS / 1000)


class Timekeeper:
    def __init__(
        self,
        database: Database,
        settings: Settings,
        writer: ActionWriter,
        on_outage: Callable[[], None],
    ) -> None:
        """`on_outage` is called when an outage is found, and again when the clocks go on."""
        self._database, self._writer, self._on_outage = database, writer, on_outage
        self._reconnect_ms = round(1000 * settings.reconnect_seconds)
        self._worker = secrets.token_hex(8)
        self._uptime: Uptime | None = None
        self._is_paused = False
        self._deadline_is_near = asyncio.Event()

    async def run(self) -> None:
        await asyncio.gather(
            keep_doing(self._beat, "Writing the heartbeat"),
            keep_doing(self._end_overdue_games, "Keeping time"),
        )

    async def has_begun(self) -> None:
        """Wait until `play_time` is right."""
        if self._uptime is None:
            self._uptime = await self._database.read(uptime.read)

    def play_time(self) -> int:
        """As of the last heartbeat: for showing. What decides a game reads the database."""
        known = self._uptime or Uptime()
        return known.play_time(max(clock.now_ms(), known.oldest_beat or 0))

    def note_deadline(self, deadline: int | None) -> None:
        if deadline is not None and deadline < self.play_time() + 2 * BEAT_MS:
            self._deadline_is_near.set()

    async def _beat(self) -> None:
        latest = await self._database.write(uptime.beat, self._worker, self._reconnect_ms)
        before, self._uptime = self._uptime or latest, latest
        was_paused, self._is_paused = self._is_paused, clock.now_ms() < latest.resumes_at
        if latest.down != before.down or was_paused != self._is_paused:
            self._on_outage()
        await asyncio.sleep(BEAT_MS / 1000)

    async def _end_overdue_games(self) -> None:
        self._deadline_is_near.clear()
        server, soonest = await self._database.read(
            lambda db: (uptime.read(db), store.next_deadlines(db, LARGEST_BATCH))
        )
        check = CheckTime(clock.now_ms())
        now = server.sure_time(check.asked_at)
        if due := [code for code, deadline in soonest if deadline <= now]:
            # Through the writer's queue, so that a move that has already arrived comes first.
            await asyncio.gather(*(self._writer.store(ChangeRequest(code, check)) for code in due))
            return
        wait = min(BEAT_MS, soonest[0].deadline - now) if soonest else BEAT_MS
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(max(wait, SHORTEST_WAIT_MS) / 1000):
                await self._deadline_is_near.wait()
