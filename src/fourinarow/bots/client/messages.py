"""The parts of a server's answers that a bot reads. Anything else in them is ignored."""

from typing import Literal

from pydantic import BaseModel, Field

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


class SeenRoom(BaseModel):
    game: int
    starter: Seat
    moves: str = Field(pattern="^[1-7]*$")
    accepted: bool
    rematch: Seat | None
    names: tuple[str | None, str | None]
    bots: tuple[bool, bool]
    result: SeenResult | None
    clock: SeenClock | None
    tournament: str | None

    def mover_of(self, discs: int) -> int:
        """The seat that moves when so many discs have been played."""
        return (self.starter + discs) % 2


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


class SeenTournament(BaseModel):
    name: str
    format: str
    state: str
    players: int
    removed: bool
    room: str | None
    you: SeenStanding | None
