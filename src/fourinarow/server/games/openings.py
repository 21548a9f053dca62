"""The board that a room's games are played on, and how each of them begins."""

import secrets
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field, ValidationInfo, field_validator

from ...content.boards import DEALT_SIZES, Opening
from ...dealt import dealt_openings
from ...kernel.sizes import CLASSIC, SIZES, size_named
from .room import RoomGame

SizeName = Annotated[
    str,
    AfterValidator(lambda name: str(size_named(name))),
    Field(description="Columns x rows.", json_schema_extra={"pattern": "^[4-9]x[4-9]$"}),
]


class BoardChoice(BaseModel):
    size: SizeName = str(CLASSIC)
    opening: Opening = "free"

    @field_validator("opening")
    @classmethod
    def _suits_the_size(cls, opening: Opening, given: ValidationInfo) -> Opening:
        if opening == "dealt" and (size := given.data.get("size")) not in DEALT_SIZES:
            raise ValueError(f"openings are dealt on {' and '.join(DEALT_SIZES)}, not on {size}")
        return opening


def first_game(starter: int, size: str, opening: Opening, not_dealt: str = "") -> RoomGame:
    dealt = ""
    if opening == "dealt":
        dealt = secrets.choice([each for each in dealt_openings(SIZES[size]) if each != not_dealt])
    return RoomGame(1, starter, dealt, size=size, opening=opening, dealt=dealt)


def game_after(last: RoomGame, starter: int) -> RoomGame:
    """For the same two players. Each dealt opening is played twice, once from each side."""
    game = first_game(starter, last.size, last.opening, not_dealt=last.dealt)
    if last.dealt and not last.is_return:
        return game._replace(moves=last.dealt, dealt=last.dealt, is_return=True)
    return game
