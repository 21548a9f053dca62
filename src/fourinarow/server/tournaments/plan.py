"""What kind of tournament an organiser asks for."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from ...content.tournaments import MOST_MINUTES, MOST_ROUNDS, USUAL_MINUTES, USUAL_ROUNDS
from ..games.openings import BoardChoice
from ..games.room import USUAL_CLOCK, TimeControl
from .store import Format, PlayedOn

LONGEST_TITLE = 60

PastedLines = Annotated[
    list[Annotated[str, Field(max_length=1024)]],
    Field(max_length=5000, description="Names, as they were pasted. Only at tables or boards."),
]


class TournamentPlan(BoardChoice):
    name: str
    format: Format
    minutes: float | None = Field(
        None, gt=0, le=MOST_MINUTES, description=f"Of an arena: {USUAL_MINUTES} if null."
    )
    rounds: int | None = Field(
        None, strict=True, ge=1, le=MOST_ROUNDS, description=f"Of a Swiss: {USUAL_ROUNDS} if null."
    )
    clock: TimeControl | None = Field(
        None, description="If null, a Swiss has none, and others 180 seconds and 2 a move."
    )
    played_on: PlayedOn = "devices"

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.format != "swiss" and self.played_on != "devices":
            raise ValueError("only a Swiss is played at tables or boards")
        return self

    def columns(self) -> dict[str, Any]:
        """Apart from the name, which has to be checked."""
        is_swiss = self.format == "swiss"
        clock = self.clock or (None if is_swiss else USUAL_CLOCK)
        return {
            **self.model_dump(include={"format", "size", "opening", "played_on"}),
            "minutes": (self.minutes or USUAL_MINUTES) if self.format == "arena" else None,
            "rounds": (self.rounds or USUAL_ROUNDS) if is_swiss else None,
            "seconds": clock.seconds if clock else 0,
            "increment": clock.increment if clock else 0,
        }
