"""A worker's part in every tournament: it notes who is there, and starts the games that are due."""

import asyncio

from ..games.changes import Games
from ..settings import Settings
from ..storage.database import Database
from ..tournaments import store
from ..tournaments.director import Director, end_forgotten
from ..tournaments.presence import store_presence
from ..tournaments.snapshots import Glance, Snapshots, TournamentSnapshot
from ..tournaments.swiss import rounds
from ..tournaments.thinning import thin_out
from .broadcaster import Broadcaster
from .timekeeper import keep_doing

STEP_SECONDS = 0.25
STEPS_A_NOTE = 4
THINNING_SECONDS = 60


class LiveTournaments:
    def __init__(
        self, database: Database, broadcaster: Broadcaster, games: Games, settings: Settings
    ) -> None:
        self._database, self._broadcaster, self._settings = database, broadcaster, settings
        self._games, self._director = games, Director(database, games)
        self._asking: set[int] = set()
        self._tables: set[tuple[str, int]] = set()
        self._pairing = asyncio.Lock()  # A second matching would only slow the first, and moves.
        self.snapshots = Snapshots(database)

    async def snapshot_for(self, glance: Glance) -> TournamentSnapshot:
        """A player or a table that asks for one counts as present."""
        if glance.entrant_id and glance.tournament.state != "finished":
            self._asking.add(glance.entrant_id)
        if glance.table and glance.tournament.state != "finished":
            self._tables.add((glance.code, glance.table))
        return await self.snapshots.for_glance(glance)

    async def start_round(self, code: str, number: int) -> None:
        async with self._pairing:
            if field := await self._database.read(rounds.field_for, code, number):
                pairs = await asyncio.to_thread(field.paired)
                starting = rounds.start, number, pairs, self._settings
                await self._database.write(store.locked, code, *starting)

    async def store_presence(self) -> None:
        asking, self._asking = self._asking, set()
        tables, self._tables = self._tables, set()
        seated = self._broadcaster.tournament_seats()
        if asking or seated or tables:
            await self._database.write(store_presence, asking, seated, tables)

    async def direct(self) -> None:
        await asyncio.to_thread(self._director.step)

    async def run(self) -> None:
        jobs = self._take_steps, self._thin_out
        await asyncio.gather(*(keep_doing(job, "Directing tournaments") for job in jobs))

    async def _thin_out(self) -> None:
        await asyncio.sleep(THINNING_SECONDS)
        await asyncio.to_thread(thin_out, self._database, self._settings)
        await asyncio.to_thread(end_forgotten, self._database, self._games)

    async def _take_steps(self) -> None:
        self.snapshots.forget_old()
        await self.store_presence()
        for _ in range(STEPS_A_NOTE):
            await self.direct()
            await asyncio.sleep(STEP_SECONDS)
