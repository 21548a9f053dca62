"""JSON and JSON Lines: positions, objects that hold one, and Kaggle's episodes."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from ...errors import NotationError
from ...kernel.sizes import CLASSIC, LARGEST
from ..grids import EMPTY, cells_in, sizes_of_grid
from ..moves import LETTERS
from ..named_sizes import size_in
from .columns import columns_among, no_column, text_in
from .records import Record, Request

LONGEST_JSON = 20_000_000
LISTS = ("games", "positions", "data", "items", "records", "results", "rows")
MOVE_OR_CELL = re.compile(r"-?\d(\.0)?|[a-zA-Z]\d?")


def parsed(text: str) -> Any:
    try:
        return json.loads(text, parse_int=str, parse_float=str)
    except RecursionError:
        raise NotationError("the JSON is nested too deeply") from None
    except json.JSONDecodeError as error:
        hint = "; for a value to a line, pass --format jsonl" * (error.msg == "Extra data")
        place = f" in line {error.lineno}" * ("\n" in text)
        raise NotationError(f"the JSON is faulty{place}: {error.msg}{hint}") from None


def text_of(value: Any) -> str:
    """A list has an item to a line, as a game's moves and a grid's rows may."""
    if not isinstance(value, list):
        return value if isinstance(value, str) else json.dumps(value)
    return "\n".join(
        f"[{', '.join(map(str, item))}]" if isinstance(item, list) else text_of(item) or '""'
        for item in value
    )


def is_review(items: Any) -> bool:
    return isinstance(items, list) and all(isinstance(m, dict) and "verdict" in m for m in items)


def is_one_position(items: Any, request: Request) -> bool:
    """Whether a list has moves, cells or a grid's rows, and not whole positions."""
    lines = (text := text_of(items)).split("\n")
    top = lines[0][:100]
    has_rows = bool(set(cells_in(top, request.usual_size)) & set(EMPTY))
    has_rows |= bool(len(lines) <= LARGEST and request.objection(top) and sizes_of_grid(text))
    return has_rows or all(map(MOVE_OR_CELL.fullmatch, lines)) or is_review(items)


def replayed(episode: dict[str, Any]) -> str:
    """The moves of a Kaggle episode, from its boards, since a losing action may be no move."""
    size = size_in(episode, None) or CLASSIC
    try:
        boards = [step[0]["observation"]["board"] for step in episode["steps"]]
        discs = [
            [at for at, (old, new) in enumerate(zip(*pair, strict=True)) if old != new]
            for pair in pairwise([["0"] * size.cells, *boards])
        ]
        if all(len(each) < 2 for each in discs):
            return "".join(LETTERS[at % size.columns] for each in discs for at in each)
    except (LookupError, TypeError, ValueError, AttributeError):
        pass
    raise NotationError(f"the episode is not a game of four in a row on the {size} board")


def records_of(values: Iterable[tuple[str, Any]], request: Request) -> Iterator[Record]:
    """The first object settles the key for all. A value may be the error of parsing it."""
    keys: list[str] = []
    for place, value in values:
        if isinstance(value, NotationError):
            yield Record(place, "", str(value))
        elif value and is_review(value):
            letters = {str(column): letter for column, letter in enumerate(LETTERS)}
            moves = "".join(letters.get(str(m.get("column")), "?") for m in value)
            yield Record(place, moves, cells={"size": value[0].get("size")})
        elif not isinstance(value, dict):
            yield Record(place, text_of(value))
        elif {"steps", "configuration"} <= value.keys():
            yield Record(place, replayed(value), cells={"configuration": value["configuration"]})
        else:
            cells = {key.strip().lower(): each for key, each in value.items()}
            if not (keys := keys or columns_among(list(cells), request)):
                raise no_column(list(cells), request.column)
            if missing := [key for key in keys if cells.get(key) is None]:
                yield Record(place, "", f"{missing[0]!r} is missing")
            elif isinstance(held := cells[keys[0]], dict | list) and not is_one_position(
                held, request
            ):
                yield Record(place, "", f"{keys[0]!r} is not one game; save an object for each")
            else:
                yield Record(place, text_in([text_of(cells[key]) for key in keys], keys), "", cells)


def json_records(texts: Iterator[str], request: Request) -> Iterator[Record]:
    held = io.StringIO()
    for more in texts:
        held.write(more)
        if held.tell() > LONGEST_JSON:
            raise NotationError(f"JSON may have {LONGEST_JSON:,} characters; save it as JSON Lines")
    value = parsed(text) if (text := held.getvalue()).strip() else []
    shared: dict[str, object] = {}  # what an object says of all the games in it
    if isinstance(value, dict) and not columns_among([k.lower() for k in value], request):
        lists = [value[key] for key in LISTS if isinstance(value.get(key), list)]
        if len(lists) == 1:
            value, shared = lists[0], {"size": size_in(value, request.size)}
    if not isinstance(value, list) or (value and is_one_position(value, request)):
        value = [value]
    if any(isinstance(item, list) and re.match(r"\w{2,}\n-?\d+$", text_of(item)) for item in value):
        raise NotationError('pairs of a game and a score are not read; save objects with "moves"')
    records = records_of(((f"item {at}", item) for at, item in enumerate(value, 1)), request)
    return (each._replace(cells=shared | dict(each.cells)) for each in records)


def json_lines_records(lines: Iterable[str], request: Request) -> Iterator[Record]:
    def value_in(line: str) -> Any:
        if line in ("[", "{"):
            raise NotationError("a value runs over several lines; pass --format json")
        try:
            return parsed(line)
        except NotationError as error:
            return error

    numbered = ((at, line.strip(" \t\ufeff")) for at, line in enumerate(lines, 1))
    return records_of(((f"line {at}", value_in(line)) for at, line in numbered if line), request)
