"""Keep every viewer on this process up to date, whichever process a change came through."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from ..refusal import Refusal
from ..settings import Settings
from ..storage.database import Database
from . import store
from .audience import Audience, Message, Viewer
from .bus import News, bus_for
from .clerk import Clerk, Request
from .referee import Room

TABS_PER_SEAT = 8
PRESENCE_EVERY = 10  # seconds
ROOMS_AT_ONCE = 200  # A NOTIFY holds 8,000 bytes.


def in_groups(codes: list[str]) -> Iterator[list[str]]:
    return (codes[at : at + ROOMS_AT_ONCE] for at in range(0, len(codes), ROOMS_AT_ONCE))


class Hub:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database, self._settings = database, settings
        self.bus = bus_for(database, settings.workers)
        self._clerk = Clerk(database, self.bus)
        self._process = secrets.token_hex(8)
        self._audiences: dict[str, Audience] = {}
        self._connections: Counter[str] = Counter()

    async def run(self) -> None:
        listening = self.bus.run(self._hear, self._catch_up)
        await asyncio.gather(self._clerk.run(), listening, self._repeat_presence())

    @contextmanager
    def connection_from(self, address: str) -> Iterator[None]:
        if self._connections.total() >= self._settings.connections:
            raise Refusal(503, "The server has too many connections. Trying again shortly.")
        if self._connections[address] >= self._settings.connections_per_address:
            raise Refusal(429, "There are too many connections from this address.")
        self._connections[address] += 1
        try:
            yield
        finally:
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]

    @asynccontextmanager
    async def viewing(self, room: Room, seat: int | None) -> AsyncIterator[Viewer]:
        audience = self._audiences.get(room.code) or Audience(room.public())
        peers = audience.in_seat(seat)
        # Until the seat is taken, the invited friend looks like a watcher.
        places = self._settings.watchers_per_room + (0 if room.guest_hash else TABS_PER_SEAT)
        if seat is None and len(peers) >= places:
            raise Refusal(429, "This game has as many watchers as it can take.")
        if seat is not None and len(peers) >= TABS_PER_SEAT:
            # The oldest goes, so that dead connections can never keep a player out.
            peers[0].tell(
                {"type": "closed", "status": 409, "detail": "This game is open in too many tabs."}
            )
            audience.viewers.remove(peers[0])
        viewer = Viewer(seat)
        audience.viewers.append(viewer)
        self._audiences[room.code] = audience
        try:
            # Read again, now that any later change is sure to be heard.
            await self._reread([room.code])
            viewer.show(audience.state)
            audience.refresh()
            self._announce([room.code], ask=True)
            yield viewer
        finally:
            if viewer in audience.viewers:
                audience.viewers.remove(viewer)
                audience.refresh()
                self._announce([room.code])
                if not audience.viewers:
                    del self._audiences[room.code]

    async def act(self, viewer: Viewer, request: Request) -> None:
        """The state that the player is then sent is the acknowledgement."""
        self.show(await self._clerk.store(request))
        if audience := self._audiences.get(request.code):
            viewer.show(audience.state)

    def show(self, room: Room) -> None:
        self._hear({"room": room.public()})

    def pass_on(self, code: str, message: Message) -> None:
        """Send everyone in a room something that is not stored."""
        news = {"code": code, "message": message}
        self._hear(news)
        self._clerk.tell_others(news | {"from": self._process})

    def _hear(self, news: News) -> None:
        if news.get("from") == self._process:
            return
        if "room" in news:
            if audience := self._audiences.get(news["room"]["code"]):
                audience.note_room(news["room"])
        elif "message" in news:
            audience = self._audiences.get(news["code"])
            for viewer in audience.viewers if audience else ():
                viewer.tell(news["message"])
        elif "present" in news:
            shared = [code for code in news["present"] if code in self._audiences]
            for code in shared:
                self._audiences[code].note_presence(news["from"], news["present"][code])
            if news["ask"]:
                self._announce(shared)

    def _announce(self, codes: list[str], ask: bool = False) -> None:
        """Tell other processes which seats are connected here, and perhaps ask the same of them."""
        for group in in_groups(codes) if self.bus.is_shared else ():
            present = {code: self._audiences[code].seats_here for code in group}
            self._clerk.tell_others({"from": self._process, "present": present, "ask": ask})

    async def _reread(self, codes: list[str]) -> None:
        for group in in_groups(codes):
            for room in (await self._database.read(store.read, group)).values():
                self.show(room)

    async def _catch_up(self) -> None:
        await self._reread(list(self._audiences))
        self._announce(list(self._audiences), ask=True)

    async def _repeat_presence(self) -> None:
        while self.bus.is_shared:
            await asyncio.sleep(PRESENCE_EVERY)
            self._announce(list(self._audiences))
            for audience in self._audiences.values():
                audience.refresh()
