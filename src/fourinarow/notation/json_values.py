"""JSON and JSON Lines, a value at a time, so that a long list is never held whole."""

import json
import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Any

from ..engine.rules import COLUMNS, ROWS
from ..errors import NotationError
from .columns import Row
from .grids import cells_in
from .lines import Lines
from .moves import LETTERS

BETWEEN = re.compile(r"(?:[\s,\x1a]|(?:#|//).*\n|```\w*)*")
MOVE_OR_CELL = re.compile(r"-?\d(\.0)?|[a-zA-Z]\d?|\W|_")
WRAPPERS = ("games", "positions", "data", "items", "records", "results", "rows")


def next_character(lines: Lines) -> str:
    while lines.peek(1):
        if not (gap := BETWEEN.match(lines.text, lines.at)) or not gap[0]:
            break
        lines.skip(len(gap[0]))
    return lines.peek(1)


def next_value(lines: Lines) -> Any:
    """Only a fault or a number in the last line to arrive can be mended by what follows."""
    while True:
        try:
            value, end = json.JSONDecoder().raw_decode(lines.text, lines.at)
            if end < len(lines.text) or not isinstance(value, int) or not lines.more():
                lines.skip(end - lines.at)
                return value
        except (ValueError, RecursionError) as error:
            at, cause = getattr(error, "pos", lines.at), getattr(error, "msg", "too deep or long")
            if lines.text.find("\n", at) >= 0 or not lines.more():
                number = lines.number + lines.text.count("\n", lines.at, at)
                raise NotationError(f"the JSON is faulty in line {number}: {cause}") from None


def items_of_list(lines: Lines) -> Iterator[tuple[int, Any]]:
    lines.skip(1)
    while next_character(lines) != "]":
        yield lines.number, next_value(lines)
    lines.skip(1)


def is_part(item: Any) -> bool:
    """Whether an item is a move, a cell or a grid's row, and so not a position by itself."""
    if isinstance(item, dict):
        return "verdict" in item and item.get("column") in range(COLUMNS)  # from review --json
    is_row = isinstance(item, list) or not str(item).isdigit() or item == "0" * COLUMNS
    return bool(MOVE_OR_CELL.fullmatch(str(item)) or (is_row and cells_in(str(item))))


def text_of(value: Any) -> str | None:
    if not isinstance(value, list):
        return None if value is None or isinstance(value, dict) else str(value)
    if all(map(is_part, value)):
        moves = [LETTERS[int(each["column"])] if isinstance(each, dict) else each for each in value]
        return "\n".join(map(str, moves)) if cells_in(str(moves[:1])) else str(moves)
    is_scored = isinstance(value[0], str) and all(isinstance(n, int) for n in value[1:])
    return value[0] if is_scored else None


def replayed(episode: dict[str, Any]) -> str:
    """The moves of a Kaggle episode, from its boards, since a losing action may be no move."""
    try:
        boards = [step[0]["observation"]["board"] for step in episode["steps"]]
        discs = [
            [at for at, (old, new) in enumerate(zip(*pair, strict=True)) if old != new]
            for pair in pairwise([[0] * ROWS * COLUMNS, *boards])
        ]
        sizes = {"rows": ROWS, "columns": COLUMNS, "inarow": 4}
        is_ours = all(episode["configuration"].get(key, n) == n for key, n in sizes.items())
        if is_ours and all(len(each) < 2 for each in discs):
            return "".join(LETTERS[at % COLUMNS] for each in discs for at in each)
    except (LookupError, TypeError, ValueError, AttributeError):
        pass
    raise NotationError("the episode is not a game of four in a row on 7 columns and 6 rows")


def rows_of(line: int, value: Any) -> Iterator[Row]:
    if not isinstance(value, dict):
        value = {"moves": value}
    elif "steps" in value and "configuration" in value:
        value = {"moves": replayed(value)}
    cells = {key.strip().lower(): each for key, each in value.items()}
    lists = [cells[key] for key in WRAPPERS if isinstance(cells.get(key), list)]
    if len(lists) == 1 and "moves" not in cells and text_of(lists[0]) is None:
        for item in lists[0]:
            yield from rows_of(line, item)
    else:
        yield Row(line, {key: text_of(each) for key, each in cells.items()})


def json_rows(lines: Lines) -> Iterator[Row]:
    while start := next_character(lines):
        number, line = lines.number, lines.peek().rstrip()
        if start == "[":
            items = items_of_list(lines)
            for at, (item_line, item) in enumerate(items):
                if at == 0 and is_part(item):  # then the whole list is one position
                    parts = [item, *(each for _, each in islice(items, 2 * ROWS * COLUMNS))]
                    yield from rows_of(number, parts)
                else:
                    yield from rows_of(item_line, item)
            continue
        try:
            if start != "{":
                raise NotationError(f"{line[:20]!r} is not a JSON object or list")
            yield from rows_of(number, next_value(lines))
        except NotationError as error:
            if line == "{" or lines.number != number or not lines.peek().endswith("\n"):
                raise
            next(lines)
            yield Row(number, {}, str(error))
