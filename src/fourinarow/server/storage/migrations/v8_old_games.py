"""Format 7's `played:` rows and results as format 8's games.

web/js/records/migration/ gives the same games the same keys and versions, and their fields the
same order, so that a device and its account agree.
"""

import re
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from fourinarow.board import Board
from fourinarow.errors import NotationError
from fourinarow.notation.moves import checked_moves

Data = dict[str, Any]

LAST_DATE = 8_640_000_000_000_000
# Every field of a played game that is not a name, and what it may hold.
TEXTS = {
    "mode": "computer|local|online",
    "moves": "[1-7]{0,42}",
    "start": "[1-7]{0,42}",
    "level": "easy|normal|expert|perfect|tadpole|duckling|hop-(easy|medium|hard)|heron|owl",
    "side": "first|second",
    "resigned": "first|second",
    "outcome": "win|draw|loss",
    "by": "four|full|resignation|time|absence|aborted",
    "colours": "(red|amber|green|orange)-(red|amber|green|orange)",
    "room": "[0-9A-Z]{8}",
}


def _milliseconds(moment: object) -> int | None:
    with suppress(ValueError, OverflowError):
        if isinstance(moment, str):
            parsed = datetime.fromisoformat(moment)
            return round(1000 * parsed.replace(tzinfo=parsed.tzinfo or UTC).timestamp())
        if isinstance(moment, int | float) and abs(moment) <= LAST_DATE:
            return int(moment)
    return None


def without_names(played: object) -> Data:
    """Format 7 took any JSON, so only what is known to be no name is kept."""
    if not isinstance(played, dict):
        return {}
    kept: Data = {
        field: value
        for field, value in played.items()
        if field in TEXTS and isinstance(value, str) and re.fullmatch(TEXTS[field], value)
    }
    if played.get("helped") is True:
        kept["helped"] = True
    if (finished_at := _milliseconds(played.get("finished_at"))) is not None:
        kept["finished_at"] = finished_at
    return kept


def _result(moves: str, resigned: str | None = None, by: str | None = None) -> Data | None:
    try:
        board = Board(checked_moves(moves, base=1).columns)
    except NotationError:
        return None
    if board.winner:
        return {"winner": board.winner.value, "by": "four"}
    if board.is_over:
        return {"winner": None, "by": "full"}
    winner = "second" if resigned == "first" else "first"
    how = by if by in ("time", "absence") else "resignation"
    return {"winner": winner, "by": how} if resigned else None


def _seats(side: str, other: Data) -> list[Data]:
    return [{"is": "me"}, other] if side == "first" else [other, {"is": "me"}]


def from_played(played: Data, at: int, opponent_id: str | None) -> Data | None:
    """None if too much is missing or wrong."""
    mode, moves, side = played.get("mode"), played.get("moves", "-"), played.get("side")
    if mode == "local":
        seats: list[Data] = [{"is": "guest", "number": number} for number in (0, 1)]
    elif mode == "online" and side:
        seats = _seats(side, {"is": "person"} | ({"id": opponent_id} if opponent_id else {}))
    elif mode == "computer" and side and "level" in played:
        seats = _seats(side, {"is": "level", "level": played["level"]})
    else:
        return None
    result = _result(moves, played.get("resigned"), played.get("by"))
    if result is None or not moves.startswith(played.get("start", "")):
        return None
    game = {"mode": mode, "moves": moves, "seats": seats, "result": result}
    game["played_at"] = played.get("finished_at", at)
    return game | {k: played[k] for k in ("start", "helped", "colours", "room") if k in played}


def from_result(row: Any) -> Data:
    level = {"is": "level", "level": row.level, "revision": row.revision, "seed": row.seed}
    return {
        "mode": "computer",
        "moves": row.moves,
        "seats": _seats(row.side, level),
        "result": _result(row.moves),
        "played_at": 1000 * row.finished_at,
    }
