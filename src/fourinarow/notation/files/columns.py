"""The column of a table, or the key of JSON objects, that holds the positions: by name alone."""

import re

from ...errors import NotationError
from ...kernel.sizes import SIZES, Size
from ..moves import LETTERS
from .records import Request

NAMES = ("moves", "position", "pos", "board", "sequence", "move_sequence", "notation")
SIZE_OF_SQUARES = {
    tuple(f"{c}{r}" for r in range(size.rows, 0, -1) for c in LETTERS[: size.columns]): size
    for size in sorted(SIZES.values(), key=lambda size: -size.cells)
}
"""The biggest first, since its squares include those of the smaller."""


def numbered_runs(names: list[str]) -> list[list[str]]:
    """The names that are numbered after one word, for each such word."""
    by_word: dict[str, list[str]] = {}
    for name in sorted(sorted(set(names)), key=len):
        if numbered := re.fullmatch(r"(\D*)\d+", name):
            by_word.setdefault(numbered[1], []).append(name)
    return list(by_word.values())


def board_columns(names: list[str], size: Size) -> list[str]:
    """Those that are a board's cells: named as squares, or numbered after one word."""
    if squares := next(filter(set(names).issuperset, SIZE_OF_SQUARES), None):
        return list(squares)
    has_own_size = "size" in names or {"columns", "rows"} <= set(names)
    counts = {each.cells for each in (SIZES.values() if has_own_size else [size])}
    boards = [each for each in numbered_runs(names) if len(each) in counts]
    return boards[0] if len(boards) == 1 else []


def columns_among(names: list[str], request: Request) -> list[str]:
    """The one column or the board of them that is meant, or none."""
    wanted = request.column
    known = [[name] for name in names if (name == wanted if wanted else name in NAMES)]
    if wanted in (None, "cells") and (board := board_columns(names, request.usual_size)):
        known.append(board)
    if len(known) > 1:
        among = ", ".join(each[0] if len(each) == 1 else "cells" for each in known)
        raise NotationError(f"the games could be in {among}; choose one with --column")
    return known[0] if known else []


def no_column(names: list[str], wanted: str | None) -> NotationError:
    lack = f"there is no column {wanted!r}" if wanted else "no column is named moves"
    counts = set(map(len, numbered_runs(names)))
    if ways := [f"--size {size}" for size in SIZES.values() if size.cells in counts]:
        lack += f" (if the numbered ones are a board's cells, pass {' or '.join(ways)})"
    return NotationError(f"{lack}; choose one with --column, from: {', '.join(names)[:200]}")


def text_in(cells: list[str], columns: list[str]) -> str:
    """A whole number may end in .0, as pandas saves it, while it is short enough to be exact."""
    values = [re.sub(r"^(-?\d{1,15})\.0+$", r"\1", cell) for cell in cells]
    if not (size := SIZE_OF_SQUARES.get(tuple(columns))):
        return ",".join(values)
    if {value.lower() for value in values} <= set("xob"):
        values = [value.lower().replace("b", ".") for value in values]
    rows = (values[at : at + size.columns] for at in range(0, size.cells, size.columns))
    return "\n".join(f"|{'|'.join(row)}|" for row in rows)
