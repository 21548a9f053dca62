"""Who is looking at a room from this process."""

import asyncio
import time
from collections import deque

from ..games.referee import SEATS, PublicRoom
from .protocol import ServerMessage, State

BACKLOG = 16
PRESENCE_LASTS = 25  # seconds, unless the process that reported it says so again


class Viewer:
    """One connection. Nothing ever waits for it: if it is slow, it skips to the latest state."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self._state: State | None = None
        self._others: deque[ServerMessage] = deque(maxlen=BACKLOG)
        self._has_message = asyncio.Event()

    def show(self, state: State) -> None:
        self._state = state
        self._has_message.set()

    def tell(self, message: ServerMessage) -> None:
        self._others.append(message)
        self._has_message.set()

    async def next_message(self) -> ServerMessage:
        while self._state is None and not self._others:
            self._has_message.clear()
            await self._has_message.wait()
        state, self._state = self._state, None
        return {**state, "seat": self.seat} if state else self._others.popleft()


class RoomViewers:
    def __init__(self, room: PublicRoom) -> None:
        self.room = room
        self.all: list[Viewer] = []
        self._elsewhere: dict[str, tuple[list[int], float]] = {}
        self._shown: State | None = None

    def in_seat(self, seat: int | None) -> list[Viewer]:
        return [viewer for viewer in self.all if viewer.seat == seat]

    @property
    def seats_here(self) -> list[int]:
        return [seat for seat in SEATS if self.in_seat(seat)]

    @property
    def state(self) -> State:
        """As a watcher sees it. Each viewer puts in its own seat."""
        now = time.monotonic()
        self._elsewhere = {who: what for who, what in self._elsewhere.items() if what[1] > now}
        present = set(self.seats_here).union(*(seats for seats, _ in self._elsewhere.values()))
        by_seat = [seat in present for seat in SEATS]
        return {"type": "state", "room": self.room, "present": by_seat, "seat": None}

    def note_room(self, room: PublicRoom) -> None:
        if room["version"] > self.room["version"]:
            self.room = room
            self.refresh()

    def note_presence(self, process: str, seats: list[int]) -> None:
        self._elsewhere[process] = seats, time.monotonic() + PRESENCE_LASTS
        self.refresh()

    def refresh(self) -> None:
        if (state := self.state) != self._shown:
            self._shown = state
            for viewer in self.all:
                viewer.show(state)
