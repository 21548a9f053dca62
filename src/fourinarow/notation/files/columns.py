"""The column of a table, or the key of JSON objects, that holds the positions: by name alone."""

import re

from ...engine.rules import COLUMNS, ROWS
from ...errors import NotationError
from ..grids import CELLS
from ..moves import LETTERS

NAMES = ("moves", "position", "pos", "board", "sequence", "move_sequence", "notation")
SQUARES = [f"{letter}{row}" for row in range(ROWS, 0, -1) for letter in LETTERS]


def board_columns(names: list[str]) -> list[str]:
    """The 42 that are a board's cells: named as squares, or numbered after one word."""
    if set(SQUARES) <= set(names):
        return SQUARES
    by_word: dict[str, list[str]] = {}
    for name in sorted(sorted(set(names)), key=len):
        if numbered := re.fullmatch(r"(\D*)\d+", name):
            by_word.setdefault(numbered[1], []).append(name)
    boards = [each for each in by_word.values() if len(each) == CELLS]
    return boards[0] if len(boards) == 1 else []


def columns_among(names: list[str], wanted: str | None) -> list[str]:
    """The one column or the 42 that are meant, or none."""
    known = [[name] for name in names if (name == wanted if wanted else name in NAMES)]
    if wanted in (None, "cells") and (board := board_columns(names)):
        known.append(board)
    if len(known) > 1:
        among = ", ".join(each[0] if len(each) == 1 else "cells" for each in known)
        raise NotationError(f"the games could be in {among}; choose one with --column")
    return known[0] if known else []


def no_column(names: list[str], wanted: str | None) -> NotationError:
    lack = f"there is no column {wanted!r}" if wanted else "no column is named moves"
    return NotationError(f"{lack}; choose one with --column, from: {', '.join(names)[:200]}")


def text_in(cells: list[str], columns: list[str]) -> str:
    """A whole number may end in .0, as pandas saves it, while it is short enough to be exact."""
    values = [re.sub(r"^(-?\d{1,15})\.0+$", r"\1", cell) for cell in cells]
    if columns != SQUARES:
        return ",".join(values)
    if {value.lower() for value in values} <= set("xob"):
        values = [value.lower().replace("b", ".") for value in values]
    return "\n".join(f"|{'|'.join(values[at : at + COLUMNS])}|" for at in range(0, CELLS, COLUMNS))
