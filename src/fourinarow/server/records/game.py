"""The record of a game in any mode, and whether it could have been played."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypeAliasType, TypedDict

from ...board import Board
from ...content.boards import DEALT_SIZES, SWAP_DISCS, Opening
from ...content.fairness import STEPS
from ...engine.levels import SEEDS
from ...kernel.sizes import CLASSIC, MOST_CELLS, SIZES, Size
from ...opponents.ladder import LEVELS
from ..points.verification import RankedGame, Side, check_known, replayed
from ..refusal import Refusal
from .fields import Moment, Word, exact

Moves = Annotated[str, Field(pattern=r"^[1-9]{0,81}$")]
Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9]{1,32}$")]
SIDES: tuple[Side, Side] = ("first", "second")

OwnSeat = TypedDict("OwnSeat", {"is": Literal["me"]})
LevelSeat = TypedDict(
    "LevelSeat",
    {
        "is": Literal["level"],
        "level": Word,
        "revision": NotRequired[Annotated[int, Field(ge=1, lt=2**31)]],
        "seed": NotRequired[Annotated[int, Field(ge=0, lt=SEEDS)]],
    },
)
PersonSeat = TypedDict(
    "PersonSeat",
    {
        "is": Literal["person"],
        "id": NotRequired[Annotated[str, Field(pattern=r"^[0-9a-f]{1,64}$")]],
    },
)
GuestSeat = TypedDict("GuestSeat", {"is": Literal["guest"], "number": Literal[0, 1]})
RecordSeat = TypeAliasType(
    "RecordSeat",
    Annotated[
        OwnSeat | LevelSeat | PersonSeat | GuestSeat, Field(discriminator="is", title="RecordSeat")
    ],
)

SEATED = {
    "computer": {("level", "me")},
    "local": {("guest", "guest"), ("guest", "me"), ("me", "person")},
    "online": {("me", "person")},
}


@exact
class RecordResult(TypedDict):
    winner: Side | None
    by: Literal["four", "full", "resignation", "time", "absence", "removal", "aborted"]


@exact
class RecordHelp(TypedDict):
    """What "Make it fair" gave one side. `hinted` has the discs on the board at each hint."""

    side: Side
    step: Annotated[int, Field(ge=0, lt=len(STEPS))]
    hinted: Annotated[
        list[Annotated[int, Field(ge=0, lt=MOST_CELLS)]], Field(max_length=MOST_CELLS)
    ]


@exact
class GameRecord(TypedDict):
    """`seats` has the first player and then the second. `played_at` is only ever shown."""

    mode: Literal["computer", "local", "online"]
    moves: Moves
    seats: Annotated[list[RecordSeat], Field(min_length=2, max_length=2)]
    result: RecordResult | None
    played_at: Moment
    start: NotRequired[Moves]
    helped: NotRequired[bool]
    fair: NotRequired[RecordHelp]
    colours: NotRequired[Word]
    room: NotRequired[Token]
    match: NotRequired[Token]
    size: NotRequired[Annotated[str, Field(pattern=r"^[4-9]x[4-9]$")]]
    opening: NotRequired[Opening]


def size_of(game: GameRecord) -> Size:
    return SIZES[game["size"]] if "size" in game else CLASSIC


def result_on(board: Board) -> RecordResult | None:
    if board.winner:
        return {"winner": board.winner.value, "by": "four"}
    return {"winner": None, "by": "full"} if board.is_over else None


def _can_end_so(board: Board, result: RecordResult | None) -> bool:
    if result and result["by"] == "aborted":
        return result["winner"] is None
    if result and result["by"] in ("resignation", "time", "absence", "removal"):
        return result["winner"] is not None and not board.is_over
    return result == result_on(board)


def _can_open_so(game: GameRecord) -> bool:
    opening = game.get("opening", "free")
    if game["mode"] == "computer":
        return opening == "free"
    return opening != "dealt" or str(size_of(game)) in DEALT_SIZES


def _can_start_so(game: GameRecord) -> bool:
    start = game.get("start", "")
    is_too_long = game.get("opening") == "swap" and len(start) > SWAP_DISCS
    return game["moves"].startswith(start) and not is_too_long


def check_game(game: GameRecord) -> None:
    first, second = game["seats"]
    if tuple(sorted([first["is"], second["is"]])) not in SEATED[game["mode"]] or first == second:
        raise Refusal(422, "bad_record", field="seats")
    if "fair" in game and game["mode"] != "local":
        raise Refusal(422, "bad_record", field="fair")
    if not _can_open_so(game):
        raise Refusal(422, "bad_record", field="opening")
    if not _can_start_so(game):
        raise Refusal(422, "bad_record", field="start")
    if not _can_end_so(replayed(game["moves"], size_of(game)), game["result"]):
        raise Refusal(422, "bad_record", field="result")
    for seat in game["seats"]:
        if seat["is"] == "level":
            check_known(seat["level"], seat.get("revision", 1))


def as_ranked(game: GameRecord) -> RankedGame | None:
    """Of a game that has been checked."""
    if "start" in game or size_of(game) != CLASSIC:
        return None
    if not game["result"] or game["result"]["by"] not in ("four", "full"):
        return None
    for side, seat in zip(SIDES, reversed(game["seats"]), strict=True):
        is_seeded = seat["is"] == "level" and "seed" in seat and "revision" in seat
        if seat["is"] == "level" and is_seeded and LEVELS[seat["level"]].points:
            return RankedGame(seat["level"], seat["revision"], seat["seed"], side, game["moves"])
    return None


def as_record(game: RankedGame, played_at: int) -> GameRecord:
    seats: list[RecordSeat] = [
        {"is": "me"},
        {"is": "level", "level": game.level, "revision": game.revision, "seed": game.seed},
    ]
    return {
        "mode": "computer",
        "moves": game.moves,
        "seats": seats if game.side == "first" else seats[::-1],
        "result": result_on(replayed(game.moves)),
        "played_at": played_at,
    }


def cleared_away(game: RankedGame) -> GameRecord:
    return {**as_record(game, 0), "moves": "", "result": {"winner": None, "by": "aborted"}}
