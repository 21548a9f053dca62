"""What anybody with a room's code may see."""

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

from ...content.boards import Opening
from ..accounts.aliases import Alias, spelt
from .room import SEATS, Kind, Reason, RoomGame, SeatRating, Side, StoredRoom, Task


class GameResult(TypedDict):
    winner: int | None
    by: Reason


class Awaited(TypedDict):
    """To `place` one of a swap's discs and to `move` are both the message `move`."""

    seat: int
    to: Task


class RoomClock(TypedDict):
    """`left` is in milliseconds, and `running` is the seat whose time is going down."""

    seconds: int
    increment: int
    left: list[int]
    running: int | None


@with_config(ConfigDict(title="Room"))
class PublicRoom(TypedDict):
    """What anybody with the code may see. Lists are by seat, and `rematch` is a seat."""

    code: str
    version: int
    game: int
    size: str
    opening: Opening
    starter: int
    moves: str
    opening_discs: int
    choice: Side | None
    awaited: Awaited | None
    rematch: int | None
    accepted: bool
    names: list[str | None]
    people: list[str | None]
    guests: list[bool]
    wins: list[int]
    result: GameResult | None
    kind: Kind
    tournament: str | None
    rated: bool
    clock: RoomClock | None
    abort_in: int | None
    waiting: bool
    called_off_by: int | None
    aliases: list[Alias | None]
    ratings: list[SeatRating | None]
    bots: list[bool]


class RoomSnapshot(TypedDict):
    """A room as it looked at a moment of play time. Workers tell each other these."""

    room: PublicRoom
    at: int


def result_of(game: RoomGame) -> GameResult | None:
    return {"winner": game.winner, "by": game.ended_by} if game.ended_by else None


def name_in(room: StoredRoom, seat: int) -> str | None:
    if account := room.accounts[seat]:
        return account.name
    seated = room.seats[seat]
    if seated and not seated.name and (alias := seated.alias):
        return spelt(alias)
    return (seated.name or None) if seated else None


def is_guest(room: StoredRoom, seat: int) -> bool:
    """Whether they typed their name, which may then be anybody's."""
    seated = room.seats[seat]
    return bool(seated and seated.name and not room.accounts[seat])


def person_in(room: StoredRoom, seat: int) -> str | None:
    """See people.py. Nobody, once their name has been taken away."""
    if account := room.accounts[seat]:
        return account.public_id
    seated = room.seats[seat]
    return f"{room.public_id}{seat}" if seated and seated.name != "" else None


def snapshot(room: StoredRoom) -> RoomSnapshot:
    """As the turn began."""
    game, clock = room.game, room.clock
    owed_by = game.deadline if room.awaits_arrival else None
    is_in_play = room.guest and not game.ended_by
    shown: PublicRoom = {
        "code": room.code,
        "version": room.version,
        "game": game.number,
        "size": game.size,
        "opening": game.opening,
        "starter": game.starter,
        "moves": game.moves,
        "opening_discs": game.opening_discs,
        "choice": game.choice,
        "awaited": {"seat": game.to_act, "to": game.task} if is_in_play else None,
        "rematch": room.rematch,
        "accepted": room.guest is not None,
        "names": [name_in(room, seat) for seat in SEATS],
        "people": [person_in(room, seat) for seat in SEATS],
        "guests": [is_guest(room, seat) for seat in SEATS],
        "wins": [room.host_wins, room.guest_wins],
        "result": result_of(game),
        "kind": room.kind,
        "tournament": room.tournament,
        "rated": room.is_rated,
        "clock": None,
        "abort_in": None if owed_by is None else owed_by - game.turn_began,
        "waiting": room.is_waiting,
        "called_off_by": game.called_off_by,
        "aliases": [seated.alias if seated else None for seated in room.seats],
        "ratings": game.ratings or [None, None],
        "bots": [bool(seated and seated.bot) for seated in room.seats],
    }
    if clock:
        shown["clock"] = RoomClock(
            seconds=clock.seconds, increment=clock.increment, left=game.left, running=room.running
        )
    return {"room": shown, "at": game.turn_began}


def as_of(taken: RoomSnapshot, now: int, viewer: int | None) -> PublicRoom:
    """A seat is shown only its own rating: another's could be looked up on the leaderboard."""
    room, passed = taken["room"].copy(), max(0, now - taken["at"])
    room["ratings"] = [room["ratings"][seat] if seat == viewer else None for seat in SEATS]
    if room["abort_in"] is not None:
        room["abort_in"] = max(0, room["abort_in"] - passed)
    if (clock := room["clock"]) and (seat := clock["running"]) is not None:
        left = clock["left"].copy()
        left[seat] = max(0, left[seat] - passed)
        room["clock"] = {**clock, "left": left}
    return room


def public(room: StoredRoom, now: int, viewer: int | None = None) -> PublicRoom:
    return as_of(snapshot(room), now, viewer)
