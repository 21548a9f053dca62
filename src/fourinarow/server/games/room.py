"""A room and its current game. Seat 0 is the host's and seat 1 the guest's.

Lengths of time are milliseconds, and so are moments, in play time (see uptime.py).
"""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from ...board import Board
from ...content.boards import SWAP_DISCS, Opening
from ...content.clocks import CLOCKS
from ...kernel.sizes import CLASSIC
from ..accounts.aliases import Alias

SEATS = (0, 1)
TABLE = 2  # in place of a seat: a tablet at which both players sit

Kind = Literal["friends", "quick", "tournament"]
Side = Literal["first", "second"]
Task = Literal["place", "choose", "move"]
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
    """A series of actions, each by the seat `to_act`: to place a disc, choose a side, or move."""

    number: int  # in its room, from 1
    starter: int  # holds the first side. Under a swap that is the placer, until the choice.
    moves: str = ""
    move_times: str = ""  # how long each action took, with spaces between
    host_left: int = 0  # as the turn began
    guest_left: int = 0
    turn_began: int = 0
    deadline: int | None = None  # when it ends if nobody acts
    winner: int | None = None
    ended_by: Reason | None = None
    ratings: list[SeatRating | None] | None = None
    called_off_by: int | None = None
    size: str = str(CLASSIC)
    opening: Opening = "free"
    dealt: str = ""  # the moves that were on the board as it began
    is_return: bool = False  # they have been played from the other side already
    choice: Side | None = None  # that the chooser took

    @property
    def board(self) -> Board:
        return Board((int(digit) - 1 for digit in self.moves), self.size)

    @property
    def opener(self) -> int:
        """The seat that acts first."""
        return 1 - self.starter if self.choice == "first" else self.starter

    @property
    def opening_discs(self) -> int:
        """How many of the moves are nobody's own."""
        return min(len(self.moves), SWAP_DISCS) if self.opening == "swap" else len(self.dealt)

    @property
    def task(self) -> Task:
        if self.opening != "swap" or self.choice:
            return "move"
        return "place" if len(self.moves) < SWAP_DISCS else "choose"

    @property
    def to_act(self) -> int:
        return 1 - self.opener if self.task == "choose" else self.dropper_of(len(self.moves))

    def dropper_of(self, disc: int) -> int:
        """The seat that drops a disc, counted from 0."""
        is_placed = self.opening == "swap" and disc < SWAP_DISCS
        return self.opener if is_placed else (self.starter + disc) % 2

    @property
    def have_acted(self) -> list[int]:
        dropped = len(self.moves) - len(self.dealt)
        count = min(dropped, 1) if self.task != "move" else dropped
        return [self.opener, 1 - self.opener][:count]

    @property
    def both_have_acted(self) -> bool:
        return len(self.have_acted) == len(SEATS)

    @property
    def is_first_action(self) -> bool:
        """Of the seat to act, who may never have come."""
        return self.to_act not in self.have_acted

    @property
    def is_on_the_clock(self) -> bool:
        """A seat's first disc is free, so that arriving costs no time."""
        return not self.is_first_action or self.task == "choose"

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
    table_hash: str | None = None  # of the secret that is TABLE here

    @property
    def seats(self) -> tuple[Seated, Seated | None]:
        return self.host, self.guest

    def seats_account(self, account_id: int | None) -> bool:
        return account_id is not None and any(s and s.account_id == account_id for s in self.seats)

    @property
    def is_waiting(self) -> bool:
        """Friends who chose a clock are not timed until both are there."""
        is_untimed = self.game.deadline is None and not self.game.ended_by
        return bool(self.clock) and is_untimed and not self.table_hash

    @property
    def awaits_arrival(self) -> bool:
        """Of the seat to act. At a table both have said that they are there."""
        return bool(self.clock) and self.game.is_first_action and not self.table_hash

    @property
    def is_rated(self) -> bool:
        """Whether this game can move ratings or, once it is over, has been counted in them."""
        if self.game.ended_by:
            return any(each and each["change"] is not None for each in self.game.ratings or ())
        return self.rated and all(each and each.account_id is not None for each in self.seats)

    @property
    def is_free_to_leave(self) -> bool:
        """No rating moves until both have moved, so until then a rated game has no loser."""
        return self.rated and not self.game.both_have_acted

    @property
    def running(self) -> int | None:
        """The seat whose clock is running."""
        game = self.game
        is_timed = not game.ended_by if self.table_hash else game.deadline is not None
        return game.to_act if self.clock and game.is_on_the_clock and is_timed else None
