"""Keep every viewer on this process up to date, whichever process a change came through."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager

from sqlalchemy import Connection

from .. import clock
from ..games import store
from ..games.actions import Act, Action, Leave
from ..games.changes import ChangeRequest, Games
from ..games.public import snapshot
from ..games.room import StoredRoom
from ..refusal import Refusal
from ..settings import Settings
from ..storage.database import Database, after_commit
from .bus import News, bus_for
from .protocol import Reaction, ServerMessage, closed
from .timekeeper import Timekeeper
from .viewers import RoomViewers, Viewer
from .writer import ActionWriter

TABS_PER_SEAT = 8
PRESENCE_EVERY = 10  # seconds
ROOMS_AT_ONCE = 200  # A NOTIFY holds 8,000 bytes.


def in_groups(codes: list[str]) -> Iterator[list[str]]:
    return (codes[at : at + ROOMS_AT_ONCE] for at in range(0, len(codes), ROOMS_AT_ONCE))


class Broadcaster:
    def __init__(self, database: Database, settings: Settings, games: Games) -> None:
        self._database, self._settings = database, settings
        self._bus = bus_for(database, settings.workers)
        self._claim_wait = games.claim_wait
        self._writer = ActionWriter(database, self._bus, games)
        self._timekeeper = Timekeeper(database, settings, self._writer, self._note_outage)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._process = secrets.token_hex(8)
        self._rooms: dict[str, RoomViewers] = {}
        self._connections: Counter[str] = Counter()

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        listening = self._bus.run(self._hear, self._catch_up)
        chores = self._writer.run(), self._timekeeper.run(), self._repeat_presence()
        try:
            await asyncio.gather(listening, *chores)
        finally:
            self._loop = None

    @property
    def open_sockets(self) -> int:
        return self._connections.total()

    @property
    def waiting_actions(self) -> int:
        return self._writer.waiting

    @contextmanager
    def connection_from(self, address: str) -> Iterator[None]:
        if self.open_sockets >= self._settings.connections:
            raise Refusal(503, "connections_full")
        if self._connections[address] >= self._settings.connections_per_address:
            raise Refusal(429, "too_many_connections")
        self._connections[address] += 1
        try:
            yield
        finally:
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]

    @asynccontextmanager
    async def viewing(self, room: StoredRoom, seat: int | None) -> AsyncIterator[Viewer]:
        await self._timekeeper.has_begun()
        claim_wait = None if room.kind == "friends" or room.table_hash else self._claim_wait
        viewers = self._rooms.get(room.code) or RoomViewers(
            snapshot(room), self._timekeeper.play_time, claim_wait
        )
        peers = viewers.in_seat(seat)
        # Until the seat is taken, the invited friend looks like a watcher.
        places = self._settings.watchers_per_room + (0 if room.guest else TABS_PER_SEAT)
        if seat is None and len(peers) >= places:
            raise Refusal(429, "too_many_watchers")
        if seat is not None and len(peers) >= TABS_PER_SEAT:
            # The oldest goes, so that dead connections can never keep a player out.
            peers[0].tell(closed(Refusal(409, "too_many_tabs")))
            viewers.all.remove(peers[0])
        viewer = Viewer(seat)
        viewers.all.append(viewer)
        self._rooms[room.code] = viewers
        try:
            # Read again, now that any later change is sure to be heard.
            await self._reread([room.code])
            viewers.refresh()
            viewer.show(viewers.state_for)
            self._announce([room.code], ask=True)
            self._follow_presence(room.code)
            yield viewer
        finally:
            if viewer in viewers.all:
                viewers.all.remove(viewer)
                self._note_change_of(viewer, room.code)
                if not viewers.all:
                    del self._rooms[room.code]

    def set_away(self, code: str, viewer: Viewer, is_away: bool) -> None:
        if viewers := self._rooms.get(code):
            viewer.show(viewers.state_for)
            if viewer.is_away != is_away:
                viewer.is_away = is_away
                self._note_change_of(viewer, code)

    def _note_change_of(self, viewer: Viewer, code: str) -> None:
        viewers = self._rooms[code]
        viewers.refresh()
        self._announce([code])  # first, or another worker would find that the two have met
        if viewer.seat in viewers.left_at and viewer.seat == viewers.latest["room"]["rematch"]:
            self._writer.store_soon(ChangeRequest(code, Leave(viewer.seat)))
        self._follow_presence(code)

    def _follow_presence(self, code: str) -> None:
        """After every change of a room too, since another worker may have acted on old news."""
        if (change := self._rooms[code].change_due) is not None:
            self._writer.store_soon(ChangeRequest(code, change))

    async def act(self, code: str, viewer: Viewer, seat: int, action: Action) -> None:
        """The state that the player is then sent is the acknowledgement."""
        viewers = self._rooms.get(code)
        left_at = viewers.left_at.get(1 - seat) if viewers else None
        request = ChangeRequest(code, Act(seat, action, clock.now_ms(), left_at))
        try:
            await self._writer.store(request)
        except Refusal:
            await self._reread([code])  # Deleting an account ends its games, and tells no worker.
            raise
        if viewers:
            viewer.show(viewers.state_for)

    def publish(self, connection: Connection, changed: list[StoredRoom]) -> None:
        """Runs in the transaction that changed them, and so not on the event loop."""
        if self._bus.is_shared:
            self._bus.publish(connection, [{"from": self._process, **snapshot(r)} for r in changed])
        if loop := self._loop:
            after_commit(connection, lambda: loop.call_soon_threadsafe(self._show, changed))

    def _show(self, rooms: Iterable[StoredRoom]) -> None:
        for room in rooms:
            self._timekeeper.note_deadline(room.game.deadline)
            if viewers := self._rooms.get(room.code):
                viewers.note_room(snapshot(room))
                self._follow_presence(room.code)

    def _note_outage(self) -> None:
        for viewers in self._rooms.values():
            viewers.note_outage()

    def tournament_seats(self) -> list[tuple[str, int]]:
        """Each room and seat of a tournament that has a connection here."""
        return [
            (code, seat)
            for code, viewers in self._rooms.items()
            if viewers.latest["room"]["tournament"]
            for seat in viewers.seats_here
        ]

    def react(self, code: str, held: int, reaction: str) -> None:
        if viewers := self._rooms.get(code):
            self.pass_on(
                code, Reaction(type="reaction", seat=viewers.seat_of(held), reaction=reaction)
            )

    def pass_on(self, code: str, message: ServerMessage) -> None:
        """Send everyone in a room something that is not stored."""
        news = {"code": code, "message": message}
        self._hear(news)
        self._writer.tell_others(news | {"from": self._process})

    def _hear(self, news: News) -> None:
        if news.get("from") == self._process:
            return
        if "room" in news:
            if viewers := self._rooms.get(news["room"]["code"]):
                viewers.note_room({"room": news["room"], "at": news["at"]})
                self._follow_presence(news["room"]["code"])
        elif "message" in news:
            viewers = self._rooms.get(news["code"])
            for viewer in viewers.all if viewers else ():
                viewer.tell(news["message"])
        elif "present" in news:
            shared = [code for code in news["present"] if code in self._rooms]
            for code in shared:
                self._rooms[code].note_presence(news["from"], news["present"][code])
                self._follow_presence(code)
            if news["ask"]:
                self._announce(shared)

    def _announce(self, codes: list[str], ask: bool = False) -> None:
        """Tell other processes which seats are connected here, and perhaps ask the same of them."""
        for group in in_groups(codes) if self._bus.is_shared else ():
            present = {code: self._rooms[code].seats_here for code in group}
            self._writer.tell_others({"from": self._process, "present": present, "ask": ask})

    async def _reread(self, codes: list[str]) -> None:
        for group in in_groups(codes):
            self._show((await self._database.read(store.read, group)).values())

    async def _catch_up(self) -> None:
        self._note_outage()
        await self._reread(list(self._rooms))
        self._announce(list(self._rooms), ask=True)

    async def _repeat_presence(self) -> None:
        while self._bus.is_shared:
            await asyncio.sleep(PRESENCE_EVERY)
            self._announce(list(self._rooms))
            for viewers in self._rooms.values():
                viewers.refresh()
