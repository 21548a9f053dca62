"""A room and its current game. Seat 0 is the host's and seat 1 the guest's.

Lengths of time are milliseconds, and so are moments, in play time (see uptime.py).
"""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from ...board import Board
from ...content.clocks import CLOCKS
from ..accounts.aliases import Alias

SEATS = (0, 1)

Kind = Literal["friends", "quick", "tournament"]
Reason = Literal["four", "full", "resignation", "time", "absence", "removal", "aborted"]


class TimeControl(BaseModel, frozen=True):
    seconds: Annotated[int, Field(strict=True, ge=5, le=3 * 60 * 60, description="For each side.")]
    increment: Annotated[int, Field(strict=True, ge=0, le=180, description="Added by a move.")] = 0


USUAL_CLOCK = TimeControl(seconds=CLOCKS["steady"].seconds, increment=CLOCKS["steady"].increment)


class SeatRating(TypedDict):
    rating: int
    uncertain: bool
    change: int | None


class Seated(NamedTuple):
    """Who holds a seat. They go by `name`, or else by `alias`, or else by their account's name."""

    secret_hash: str
    account_id: int | None = None
    name: str | None = None
    alias: Alias | None = None
    bot: bool = False  # by their own word

    @property
    def goes_by_account(self) -> bool:
        """An empty name is one that was taken away, and hides the account as any other does."""
        return self.account_id is not None and self.name is None and self.alias is None


class ShownAccount(NamedTuple):
    public_id: str
    name: str


class RoomGame(NamedTuple):
    number: int  # in its room, from 1
    starter: int
    moves: str = ""
    move_times: str = ""  # how long each took, with spaces between
    host_left: int = 0  # as the turn began
    guest_left: int = 0
    turn_began: int = 0
    deadline: int | None = None  # when it ends if nobody moves
    winner: int | None = None
    ended_by: Reason | None = None
    ratings: list[SeatRating | None] | None = None
    called_off_by: int | None = None

    @property
    def board(self) -> Board:
        return Board(int(digit) - 1 for digit in self.moves)

    @property
    def to_move(self) -> int:
        return (self.starter + len(self.moves)) % 2

    @property
    def both_have_moved(self) -> bool:
        return len(self.moves) >= len(SEATS)

    @property
    def left(self) -> list[int]:
        return [self.host_left, self.guest_left]

    def with_left(self, seat: int, left: int) -> "RoomGame":
        return self._replace(guest_left=left) if seat else self._replace(host_left=left)


class StoredRoom(NamedTuple):
    code: str
    host: Seated
    guest: Seated | None
    game: RoomGame
    clock: TimeControl | None = None
    kind: Kind = "friends"
    tournament: str | None = None
    rated: bool = False
    no_show_forfeits: bool = False
    version: int = 1  # rises with every change
    rematch: int | None = None  # the seat that has asked for one
    host_wins: int = 0
    guest_wins: int = 0
    public_id: str = ""
    accounts: tuple[ShownAccount | None, ShownAccount | None] = (None, None)  # if gone by

    @property
    def seats(self) -> tuple[Seated, Seated | None]:
        return self.host, self.guest

    def seats_account(self, account_id: int | None) -> bool:
        return account_id is not None and any(s and s.account_id == account_id for s in self.seats)

    @property
    def is_waiting(self) -> bool:
        """Friends who chose a clock are not timed until both are there."""
        return bool(self.clock) and self.game.deadline is None and not self.game.ended_by

    @property
    def is_rated(self) -> bool:
        """Whether this game can move ratings or, once it is over, has been counted in them."""
        if self.game.ended_by:
            return any(each and each["change"] is not None for each in self.game.ratings or ())
        return self.rated and all(each and each.account_id is not None for each in self.seats)

    @property
    def is_free_to_leave(self) -> bool:
        """No rating moves until both have moved, so until then a rated game has no loser."""
        return self.rated and not self.game.both_have_moved

    @property
    def running(self) -> int | None:
        """The seat whose clock is running."""
        game = self.game
        is_timed = self.clock and game.both_have_moved and game.deadline is not None
        return game.to_move if is_timed else None
