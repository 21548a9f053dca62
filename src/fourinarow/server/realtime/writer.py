"""Store players' actions. All that arrive during one transaction share the next."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from ..games import referee, store
from ..games.actions import Action
from ..games.referee import Room
from ..refusal import Refusal
from ..storage.database import Database
from .bus import Bus, News

LARGEST_BATCH = 200


class ActionRequest(NamedTuple):
    code: str
    seat: int
    action: Action


class ActionWriter:
    def __init__(self, database: Database, bus: Bus) -> None:
        self._database, self._bus = database, bus
        self._queue: asyncio.Queue[tuple[ActionRequest | News, asyncio.Future[Room] | None]]
        self._queue = asyncio.Queue()

    async def store(self, request: ActionRequest) -> Room:
        """The room after an action, once that is on disk."""
        answer: asyncio.Future[Room] = asyncio.get_running_loop().create_future()
        self._queue.put_nowait((request, answer))
        return await answer

    def tell_others(self, news: News) -> None:
        if self._bus.is_shared:
            self._queue.put_nowait((news, None))

    async def run(self) -> None:
        while True:
            batch = [await self._queue.get()]
            while not self._queue.empty() and len(batch) < LARGEST_BATCH:
                batch.append(self._queue.get_nowait())
            requests = [item for item, _ in batch if isinstance(item, ActionRequest)]
            news = [item for item, _ in batch if isinstance(item, dict)]
            outcomes: Sequence[Room | Exception]
            try:
                outcomes = await self._database.write(self._apply, requests, news)
            except Exception as error:
                outcomes = [error] * len(requests)
            answers = (answer for _, answer in batch if answer is not None)
            for answer, outcome in zip(answers, outcomes, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    answer.set_exception(outcome)
                else:
                    answer.set_result(outcome)

    def _apply(
        self, connection: Connection, requests: list[ActionRequest], news: list[News]
    ) -> list[Room | Refusal]:
        rooms = store.read(connection, {request.code for request in requests}, lock=True)
        changed: dict[str, Room] = {}
        outcomes: list[Room | Refusal] = []
        for code, seat, action in requests:
            try:
                if code not in rooms:
                    raise store.not_found()
                room = referee.after(rooms[code], seat, action)
            except Refusal as refusal:
                outcomes.append(refusal)
                continue
            if room != rooms[code]:
                rooms[code] = changed[code] = room._replace(version=room.version + 1)
            outcomes.append(rooms[code])
        if changed:
            store.save(connection, changed.values())
        if self._bus.is_shared and (news or changed):
            self._bus.publish(connection, news + [{"room": r.public()} for r in changed.values()])
        return outcomes
