"""The parts of a server's answers that a bot reads. Anything else in them is ignored."""

from typing import Literal

from pydantic import BaseModel, Field

from ...board import Board

Seat = Literal[0, 1]


class SeenProblem(BaseModel):
    code: str
    detail: str
    values: dict[str, int | str]


class SeenResult(BaseModel):
    winner: Seat | None
    by: str


class SeenClock(BaseModel):
    seconds: int
    increment: int


class SeenAwaited(BaseModel):
    seat: Seat
    to: Literal["place", "choose", "move"]


class SeenTerms(BaseModel):
    """What a room and a tournament both say of their games."""

    size: str = Field(pattern="^[4-9]x[4-9]$")
    opening: str


class SeenRoom(SeenTerms):
    game: int
    starter: Seat
    moves: str = Field(pattern="^[1-9]*$")
    opening_discs: int
    choice: Literal["first", "second"] | None
    awaited: SeenAwaited | None
    accepted: bool
    rematch: Seat | None
    names: tuple[str | None, str | None]
    bots: tuple[bool, bool]
    result: SeenResult | None
    clock: SeenClock | None
    tournament: str | None

    @property
    def board(self) -> Board:
        return Board((int(digit) - 1 for digit in self.moves), self.size)


class SeenState(BaseModel):
    room: SeenRoom
    seat: Seat | None
    claim_in: int | None


class Heading(BaseModel):
    """What every message on a socket begins with."""

    type: str
    status: int = 200


class SeenEntry(BaseModel):
    nickname: str


class SeenStanding(SeenEntry):
    rank: int
    points: int
    paused: bool
    paused_by: str | None = None
    out: bool


class SeenTournament(SeenTerms):
    name: str
    format: str
    played_on: str = "devices"
    state: str
    players: int
    removed: bool
    room: str | None
    you: SeenStanding | None
