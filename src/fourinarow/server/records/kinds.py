"""The kinds of record that travel, and the check of one record that a device has sent."""

import re
from typing import Annotated, Any, Literal, NamedTuple, NotRequired

from pydantic import Field, SkipValidation, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from ...kernel.sizes import MOST_CELLS
from ..points.verification import RankedGame, replayed
from ..refusal import Refusal
from .fields import LAST_DATE, Count, Moment, Word, exact
from .game import GameRecord, Moves, as_ranked, check_game

KEY = re.compile(r"(?=.{,100}$)([a-z]+):[A-Za-z0-9:_.-]+")
HIGHEST_ORDER = 2**48  # that is believed, which leaves room to count on in JavaScript


@exact
class ReviewRecord(TypedDict):
    right: Count
    choices: Count
    faults: Annotated[list[Word], Field(max_length=(MOST_CELLS + 1) // 2)]
    finished_at: Moment


@exact
class PuzzleRecord(TypedDict):
    solved_at: Moment
    idea: NotRequired[Word]


@exact
class TryRecord(TypedDict):
    clean: bool
    day: Count
    rating: NotRequired[Count]
    start: NotRequired[Count]
    by: NotRequired[Literal["miss", "hint"]]


@exact
class DailyRecord(TypedDict):
    misses: Count
    hints: Count
    late: NotRequired[Literal[True]]


@exact
class WorkRecord(TypedDict):
    """On a teacher's practice. A miss's `moves` end with the wrong disc, or are a lost game."""

    outcome: Literal["begun", "hint", "miss", "right"]
    moves: Moves
    helped: NotRequired[bool]
    idea: NotRequired[Word]


Choice = Annotated[str, Field(pattern=r"^[A-Za-z0-9-]{1,32}$")]

# By a whole key, or else by its kind.
SHAPES: dict[str, TypeAdapter[Any]] = {
    "game": TypeAdapter(GameRecord),
    "review": TypeAdapter(ReviewRecord),
    "puzzle": TypeAdapter(PuzzleRecord),
    "try": TypeAdapter(TryRecord),
    "daily": TypeAdapter(DailyRecord),
    "work": TypeAdapter(WorkRecord),
    "lesson": TypeAdapter(Literal[True]),
    "star": TypeAdapter(Literal[True]),
    "choice:board": TypeAdapter(Choice),
    "choice:discs": TypeAdapter(Choice),
    "choice:language": TypeAdapter(Choice),
    "choice:picture": TypeAdapter(Choice),
    "choice:strangers": TypeAdapter(Literal["on", "off"]),
}


@exact
class SentRecord(TypedDict):
    """`at` is the record's version, and `order` its place in the person's history."""

    at: Annotated[int, Field(ge=0, le=LAST_DATE)]
    data: SkipValidation[
        GameRecord
        | ReviewRecord
        | PuzzleRecord
        | TryRecord
        | DailyRecord
        | WorkRecord
        | Literal[True]
        | Choice
    ]
    order: NotRequired[Annotated[int, Field(ge=0)]]


_envelope = TypeAdapter(SentRecord)


class Checked(NamedTuple):
    at: int
    order: int
    data: Any  # as it was sent, since the order of its fields can decide a tie
    ranked: RankedGame | None


def _check_shape(shape: TypeAdapter[Any], value: object, name: str) -> None:
    try:
        shape.validate_python(value)
    except ValidationError as error:
        field, *_ = (*error.errors()[0]["loc"], name)
        raise Refusal(422, "bad_record", field=field) from None


def checked(key: str, sent: Any) -> Checked:
    parts = KEY.fullmatch(key)
    shape = parts and (SHAPES.get(key) or SHAPES.get(parts[1]))
    if not shape:
        raise Refusal(422, "bad_record", field="key")
    _check_shape(_envelope, sent, "record")
    data, ranked = sent["data"], None
    _check_shape(shape, data, "data")
    if shape is SHAPES["game"]:
        check_game(data)
        ranked = as_ranked(data)
    if shape is SHAPES["work"]:
        replayed(data["moves"])
    return Checked(sent["at"], min(sent.get("order", 0), HIGHEST_ORDER), data, ranked)
