"""The one way in which a game is started, changed and finished, inside a transaction."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from ..clock import HOUR, now_ms
from ..guards.shares import share_of
from ..refusal import Refusal
from ..settings import Settings
from . import referee, store, uptime
from .actions import Accept, Act, Change, CheckTime, End
from .referee import Timing
from .room import Kind, Reason, RoomGame, Seated, StoredRoom, TimeControl


class ChangeRequest(NamedTuple):
    code: str
    change: Change


class FinishedRoomGame(NamedTuple):
    id: int
    code: str
    tournament: str | None
    rated: bool  # never if it was aborted, or if someone made no move
    account_ids: tuple[int | None, ...]  # by seat
    winner: int | None
    by: Reason
    movers: list[int]  # the seats that made a move or a choice
    no_show: int | None  # the seat whose missing first move ended it


class Games:
    def __init__(self, settings: Settings) -> None:
        # Listeners are called in the transaction, with the rooms locked.
        self.on_finish: list[Callable[[Connection, FinishedRoomGame], None]] = []  # once for a game
        self.on_change: list[Callable[[Connection, list[StoredRoom]], None]] = []
        self.claim_wait = round(1000 * settings.claim_seconds)
        self._first_move_wait = round(1000 * settings.first_move_seconds)
        self._most_rooms = settings.rooms

    def _add(self, connection: Connection, room: StoredRoom, address: str | None) -> None:
        """`address` is of whoever asked for the room, if anybody did."""
        if address is not None:
            self._check_space(connection, address)
        store.add(connection, room, address)

    def _check_space(self, connection: Connection, address: str) -> None:
        if wait := store.wait_for_share(connection, address, share_of(self._most_rooms)):
            raise Refusal(429, "too_many_rooms", wait, wait=wait)
        if store.count(connection) >= self._most_rooms:
            raise Refusal(503, "rooms_full", HOUR)

    def invite(
        self,
        connection: Connection,
        host: Seated,
        game: RoomGame,
        clock: TimeControl | None,
        address: str,
    ) -> str:
        """Make a room that waits for a friend, and return its code."""
        room = StoredRoom(store.new_code(), host, None, game, clock)
        self._add(connection, referee.with_full_clocks(room), address)
        return room.code

    def start_paired_game(
        self,
        connection: Connection,
        *,
        seats: tuple[Seated, Seated],
        game: RoomGame,
        clock: TimeControl | None,
        kind: Kind,
        tournament: str | None = None,
        rated: bool = False,
        no_show_forfeits: bool = False,
        address: str | None = None,
        table_hash: str | None = None,
    ) -> str:
        """Make a room with both seats taken, and return its code."""
        # Strangers never see what a guest typed, and an account's name is never copied.
        host, guest = (each._replace(name=None) if kind == "quick" else each for each in seats)
        now = uptime.play_time(connection)
        room = StoredRoom(
            store.new_code(), host, guest, game, clock, kind, tournament, rated, no_show_forfeits
        )._replace(table_hash=table_hash)
        self._add(connection, referee.with_game_begun(room, game, self._timing(now, now)), address)
        return room.code

    def accept(self, connection: Connection, code: str, guest: Seated) -> StoredRoom:
        """The first to ask takes the seat. Asking again with the same secret is harmless."""
        [outcome] = self.apply(connection, [ChangeRequest(code, Accept(guest))])
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    def end(self, connection: Connection, code: str, loser: int | None = None) -> None:
        """Abort a room's game, or have a seat forfeit it, unless it is over or gone."""
        self.apply(connection, [ChangeRequest(code, End(loser))])

    def show_again(self, connection: Connection, code: str) -> None:
        """Tell a room's viewers of a name that has changed elsewhere. The room is locked."""
        for room in store.read(connection, [code]).values():
            for listener in self.on_change:
                listener(connection, [room])

    def apply(
        self, connection: Connection, requests: Sequence[ChangeRequest]
    ) -> list[StoredRoom | Refusal]:
        """Judge and store each change in turn. The answer to each is its room, or a refusal."""
        rooms = store.read(connection, {request.code for request in requests}, lock=True)
        server, moment = uptime.read(connection), now_ms()
        unsaved: list[tuple[StoredRoom, StoredRoom]] = []
        changed: set[str] = set()

        def make(code: str, change: Change, asked_at: int) -> None:
            before, now = rooms[code], server.play_time(moment)
            in_play = server.sure_time if isinstance(change, CheckTime) else server.play_time
            timing = self._timing(now, min(now, in_play(asked_at)))
            if (room := referee.after(before, change, timing)) == before:
                return
            rooms[code] = room = room._replace(version=room.version + 1)
            changed.add(code)
            unsaved.append((before, room))
            by = None if before.game.ended_by else room.game.ended_by
            if by or room.seats != before.seats:
                store.save(connection, unsaved)
                unsaved.clear()
                if by:
                    self._finish(connection, room, by, referee.no_show(before, change))
                rooms.update(store.read(connection, [code]))  # for new ratings and names

        refusals: list[Refusal | None] = []
        for code, change in requests:
            if code not in rooms:
                refusals.append(store.not_found())
                continue
            try:
                if isinstance(change, Act):  # A move that came too late cannot beat the flag.
                    make(code, CheckTime(change.received_at), change.received_at)
                    make(code, change, change.received_at)
                else:
                    make(code, change, change.asked_at if isinstance(change, CheckTime) else moment)
                refusals.append(None)
            except Refusal as refusal:
                refusals.append(refusal)
        if unsaved:
            store.save(connection, unsaved)
        for listener in self.on_change if changed else ():
            listener(connection, [rooms[code] for code in changed])
        return [no or rooms[request.code] for request, no in zip(requests, refusals, strict=True)]

    def _finish(
        self, connection: Connection, room: StoredRoom, by: Reason, no_show: int | None
    ) -> None:
        game, seats = room.game, [each for each in room.seats if each]
        finished = FinishedRoomGame(
            store.mark_finished(connection, room),
            room.code,
            room.tournament,
            room.rated and game.both_have_acted and by != "aborted",
            tuple(each.account_id for each in seats),
            game.winner,
            by,
            game.have_acted,
            no_show,
        )
        for listener in self.on_finish:
            listener(connection, finished)

    def _timing(self, now: int, asked_at: int) -> Timing:
        return Timing(now, asked_at, self._first_move_wait, self.claim_wait)
