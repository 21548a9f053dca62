"""Who is looking at a room from this process."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

from ..games.actions import Leave, Meet
from ..games.public import RoomSnapshot, as_of
from ..games.room import SEATS, TABLE
from .protocol import ServerMessage, StateMessage

BACKLOG = 16
PRESENCE_LASTS = 25  # seconds, unless the process that reported it says so again


class Viewer:
    """One connection. Nothing ever waits for it: if it is slow, it skips to the latest state."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self.is_away = False
        self._state: Callable[[int | None], StateMessage] | None = None
        self._others: deque[ServerMessage] = deque(maxlen=BACKLOG)
        self._has_message = asyncio.Event()

    def show(self, state: Callable[[int | None], StateMessage]) -> None:
        """The state is made as it is sent, so that its times are right."""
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
        return state(self.seat) if state else self._others.popleft()


class RoomViewers:
    def __init__(
        self, latest: RoomSnapshot, play_time: Callable[[], int], claim_wait: int | None
    ) -> None:
        """With no `claim_wait`, nobody can claim the game."""
        self.latest = latest
        self.all: list[Viewer] = []
        self.left_at: dict[int, int] = {}  # for each absent seat, as far as this process has seen
        self._play_time, self._claim_wait = play_time, claim_wait
        self._elsewhere: dict[str, tuple[list[int], float]] = {}
        self._shown: object = None

    def in_seat(self, seat: int | None) -> list[Viewer]:
        return [viewer for viewer in self.all if viewer.seat == seat]

    @property
    def seats_here(self) -> list[int]:
        """With a TABLE come both seats."""
        here = {each.seat for each in self.all if not each.is_away}
        return [seat for seat in (*SEATS, TABLE) if seat in here or TABLE in here]

    def seat_of(self, held: int) -> int:
        if held != TABLE:
            return held
        awaited = self.latest["room"]["awaited"]
        return awaited["seat"] if awaited else 0

    @property
    def change_due(self) -> Meet | Leave | None:
        """Friends' wait for a first move runs only while both are there."""
        room = self.latest["room"]
        if not self.left_at:
            return Meet() if room["waiting"] else None
        is_timed = room["kind"] == "friends" and room["abort_in"] is not None
        return Leave(min(self.left_at)) if is_timed else None

    def state_for(self, held: int | None) -> StateMessage:
        now, seat = self._play_time(), None if held is None else self.seat_of(held)
        shown_at = self.latest["at"] if held == TABLE else now  # It times the turn itself.
        room, claim_in = as_of(self.latest, shown_at, seat), None
        wait = None if room["result"] else self._claim_wait
        if wait is not None and seat is not None and 1 - seat in self.left_at:
            claim_in = max(0, self.left_at[1 - seat] + wait - now)
        present = [each not in self.left_at for each in SEATS]
        return StateMessage(
            type="state",
            room=room,
            present=present,
            seat=seat,
            at_table=held == TABLE,
            claim_in=claim_in,
        )

    def note_room(self, latest: RoomSnapshot) -> None:
        """An account's new name changes no room's version."""
        if latest["room"]["version"] >= self.latest["room"]["version"]:
            self.latest = latest
            self.refresh()

    def note_presence(self, process: str, seats: list[int]) -> None:
        self._elsewhere[process] = seats, time.monotonic() + PRESENCE_LASTS
        self.refresh()

    def note_outage(self) -> None:
        """Whoever is absent may be so through no fault of theirs, so their wait starts again."""
        self.left_at.clear()
        self._shown = None
        self.refresh()

    def refresh(self) -> None:
        now = time.monotonic()
        self._elsewhere = {who: what for who, what in self._elsewhere.items() if what[1] > now}
        present = set(self.seats_here).union(*(seats for seats, _ in self._elsewhere.values()))
        absent = (seat for seat in SEATS if seat not in present)
        self.left_at = {seat: self.left_at.get(seat) or self._play_time() for seat in absent}
        room = self.latest["room"]
        if (shown := (room["version"], room["names"], present)) != self._shown:
            self._shown = shown
            for viewer in self.all:
                viewer.show(self.state_for)
