"""Store players' actions. All that arrive during one transaction share the next."""

import asyncio
from collections.abc import Sequence

from sqlalchemy import Connection

from ..games.changes import ChangeRequest, Games
from ..games.room import StoredRoom
from ..refusal import Refusal
from ..storage.database import Database
from .bus import Bus, News

LARGEST_BATCH = 200


class ActionWriter:
    def __init__(self, database: Database, bus: Bus, games: Games) -> None:
        self._database, self._bus, self._games = database, bus, games
        self._queue: asyncio.Queue[tuple[ChangeRequest | News, asyncio.Future[StoredRoom] | None]]
        self._queue = asyncio.Queue()

    @property
    def waiting(self) -> int:
        """For the next transaction."""
        return self._queue.qsize()

    async def store(self, request: ChangeRequest) -> StoredRoom:
        """The room after an action, once that is on disk."""
        answer: asyncio.Future[StoredRoom] = asyncio.get_running_loop().create_future()
        self._queue.put_nowait((request, answer))
        return await answer

    def store_soon(self, request: ChangeRequest) -> None:
        """For a change that nobody waits for."""
        self._queue.put_nowait((request, None))

    def tell_others(self, news: News) -> None:
        if self._bus.is_shared:
            self._queue.put_nowait((news, None))

    async def run(self) -> None:
        while True:
            batch = [await self._queue.get()]
            while not self._queue.empty() and len(batch) < LARGEST_BATCH:
                batch.append(self._queue.get_nowait())
            requests = [item for item, _ in batch if isinstance(item, ChangeRequest)]
            news = [item for item, _ in batch if isinstance(item, dict)]
            outcomes: Sequence[StoredRoom | Exception]
            try:
                outcomes = await self._database.write(self._apply, requests, news)
            except Exception as error:
                outcomes = [error] * len(requests)
            answers = (answer for item, answer in batch if isinstance(item, ChangeRequest))
            for answer, outcome in zip(answers, outcomes, strict=True):
                if answer is None or answer.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    answer.set_exception(outcome)
                else:
                    answer.set_result(outcome)

    def _apply(
        self, connection: Connection, requests: list[ChangeRequest], news: list[News]
    ) -> list[StoredRoom | Refusal]:
        if news:
            self._bus.publish(connection, news)
        return self._games.apply(connection, requests) if requests else []
