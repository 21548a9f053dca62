"""What a seated player can ask of a room. Each is also a message on the room's socket."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

Number = Annotated[int, Field(strict=True, ge=0, lt=2**31)]


class Move(BaseModel):
    type: Literal["move"]
    game: Number
    number: Number = Field(description="Of this disc in the game, from 1.")
    column: Number = Field(description="From 1.")


class Resign(BaseModel):
    type: Literal["resign"]
    game: Number


class Rematch(BaseModel):
    type: Literal["rematch"]
    game: Number


Action = Move | Resign | Rematch
