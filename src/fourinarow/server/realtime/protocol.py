"""Every message on a room's socket. The scripts' types are generated from these.

What arrives is validated. What leaves is a typed dictionary, which costs a move nothing to make.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter
from typing_extensions import TypedDict

from ..games.actions import Action
from ..games.public import PublicRoom
from ..refusal import Problem, Refusal

Secret = Annotated[
    str,
    Field(
        pattern=r"^[A-Za-z0-9_-]{22,128}$",
        description="Random, and made by the caller, so that a lost answer cannot lose the seat.",
    ),
]


class Hello(BaseModel):
    """The first message. A sender whose secret and account hold no seat watches."""

    type: Literal["hello"]
    secret: Secret | None = None
    account: str | None = Field(
        None, max_length=200, description="In place of the header `Fourinarow-Account`."
    )


class Ping(BaseModel):
    type: Literal["ping"]


class Away(BaseModel):
    """Whether the sender counts as gone, though connected. The answer is the state."""

    type: Literal["away"]
    away: Annotated[bool, Field(strict=True)]


class React(BaseModel):
    type: Literal["react"]
    reaction: str


class StateMessage(TypedDict):
    """The whole room, which seats are connected, and the receiver's seat (null for a watcher)."""

    type: Literal["state"]
    room: PublicRoom
    present: list[bool]
    seat: int | None
    at_table: Annotated[
        bool, Field(description="The receiver acts for both seats, and `seat` is the awaited one.")
    ]
    claim_in: Annotated[
        int | None, Field(description="Milliseconds until the receiver may send `claim`.")
    ]


class Reaction(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: str


class Pong(TypedDict):
    type: Literal["pong"]


class RefusedMessage(Problem):
    """One message was refused, and the connection stays open."""

    type: Literal["refused"]
    status: int


class ClosedMessage(Problem):
    """The last message. Connect again unless the status is 404 or 409."""

    type: Literal["closed"]
    status: int


ClientMessage = Hello | Ping | Away | React | Action
ServerMessage = StateMessage | Reaction | Pong | RefusedMessage | ClosedMessage

CLIENT_MESSAGE: TypeAdapter[ClientMessage]
CLIENT_MESSAGE = TypeAdapter(Annotated[ClientMessage, Field(discriminator="type")])


def refused(refusal: Refusal) -> RefusedMessage:
    return {"type": "refused", "status": refusal.status, **refusal.problem}


def closed(refusal: Refusal) -> ClosedMessage:
    return {"type": "closed", "status": refusal.status, **refusal.problem}
