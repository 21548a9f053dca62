"""What can be asked of a room. Each `Action` is also a message on the room's socket."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

from .room import Seated, Side

Number = Annotated[int, Field(strict=True, ge=0, lt=2**31)]
Took = Annotated[Number | None, Field(description="At a table: the turn's milliseconds.")]


class MoveAction(BaseModel):
    type: Literal["move"]
    game: Number
    number: Number = Field(description="Of this disc in the game, from 1.")
    column: Number = Field(description="From 1.")
    took: Took = None


class ChooseAction(BaseModel):
    """Take a side, once the other seat has placed the discs of a swap."""

    type: Literal["choose"]
    game: Number
    side: Side
    took: Took = None


class ResignAction(BaseModel):
    type: Literal["resign"]
    game: Number
    seat: Literal[0, 1] | None = Field(default=None, description="At a table: who resigns.")


class OutOfTimeAction(BaseModel):
    """A table keeps its own time, and says when a seat's has run out."""

    type: Literal["out_of_time"]
    game: Number
    seat: Literal[0, 1]


class RematchAction(BaseModel):
    type: Literal["rematch"]
    game: Number


class ClaimAction(BaseModel):
    """Win against an opponent who has gone, once `claim_in` is 0."""

    type: Literal["claim"]
    game: Number


class CallOffAction(BaseModel):
    """End the game with no loser: a friend's who has left, or a rated one before it has begun."""

    type: Literal["call_off"]
    game: Number


class CarryOnAction(BaseModel):
    """Bring back a game that a friend called off, as the room's next game."""

    type: Literal["carry_on"]
    game: Number


Action = (
    MoveAction
    | ChooseAction
    | ResignAction
    | OutOfTimeAction
    | RematchAction
    | ClaimAction
    | CallOffAction
    | CarryOnAction
)


class Act(NamedTuple):
    """A seated player's action, with what the worker that received it knows."""

    seat: int  # or TABLE
    action: Action
    received_at: int  # clock.now_ms(), so that a wait for the database is not charged
    opponent_left_at: int | None = None  # in play time


class Accept(NamedTuple):
    guest: Seated


class Meet(NamedTuple):
    """Both players are there."""


class Leave(NamedTuple):
    seat: int


class End(NamedTuple):
    """From outside the game: forfeited by a player who is removed, or else aborted."""

    loser: int | None = None


class Keep(NamedTuple):
    """A guest's seat becomes their account's."""

    secret_hash: str
    account_id: int


class CheckTime(NamedTuple):
    """End the game if its deadline had passed by then."""

    asked_at: int  # clock.now_ms()


Change = Act | Accept | Meet | Leave | End | Keep | CheckTime
