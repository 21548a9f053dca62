"""Find the one column of a table, or key of JSON objects, that holds the positions."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from ..engine.rules import COLUMNS, ROWS
from ..errors import NotationError
from . import read
from .lines import Lines, Record
from .moves import LETTERS, Reading

SAMPLE_ROWS = 20
SQUARES = [f"{letter}{row}" for row in range(ROWS, 0, -1) for letter in LETTERS]
GAME_NAME = re.compile(r"moves|(move.?)?sequence|position|pos|notation|board|cells")


class Request(NamedTuple):
    """What the user has said about the input."""

    base: int = 1
    first: str | None = None
    column: str | None = None
    may_be_one_game: bool = False
    """Whether a table may give one move a row."""


class Row(NamedTuple):
    """Cells by their names in lower case. None stands for one that is missing."""

    line: int
    cells: dict[str, str | None]
    problem: str = ""


def board_columns(names: list[str]) -> list[str]:
    """The 42 columns that are a board's cells: named as squares, numbered, or all but a label."""
    stems = [re.sub(r"\d+", "#", name) for name in names]
    stem = max(set(stems), key=stems.count, default="")
    numbered = [name for name, each in zip(names, stems, strict=True) if each == stem]
    numbered.sort(key=lambda name: [int(number) for number in re.findall(r"\d{1,9}", name)])
    if set(SQUARES) <= set(names):
        return SQUARES
    return next((each[:42] for each in (numbered, names) if len(each) in (42, 43)), [])


def text_in(row: Row, names: list[str]) -> str | None:
    if len(names) == 1:
        return row.cells.get(names[0])
    if not row.cells.keys() >= set(names) or set(row.cells.values()) <= {"-", None}:
        return None
    cells = [(row.cells[name] or "0").lower() for name in names]
    if "b" in cells and set(cells) <= set("xob"):  # as in UCI's set, whose order is the squares'
        if names != SQUARES:
            return ",".join(cells)
        cells = [cell.replace("b", ".") for cell in cells]
    return "\n".join(f"[{' '.join(cells[at : at + COLUMNS])}]" for at in range(0, 42, COLUMNS))


def reading_of(text: str, request: Request) -> Reading | None:
    try:
        return read(text, request.base, request.first) if text else None
    except NotationError:
        return None


def only_counts(texts: list[str]) -> bool:
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 10]
    return len(numbers) > max(1, len(texts) / 2) and all(b == a + 1 for a, b in pairwise(numbers))


def choose(sample: list[Row], request: Request) -> list[str]:
    names = list(dict.fromkeys(name for row in sample for name in row.cells))
    board = board_columns(names)
    choices = {name: [name] for name in names if name not in board}
    choices |= {"cells": board} if board else {}
    wanted = (request.column or "moves").strip().lower()
    by_number = {str(number): [name] for number, name in enumerate(names, 1)}
    if chosen := (by_number | choices).get(wanted):
        return chosen
    if request.column:
        raise NotationError(f"there is no column {wanted!r}, only {', '.join(choices)[:200]}")

    texts = {name: [text_in(row, choices[name]) or "" for row in sample] for name in choices}
    texts = {name: each for name, each in texts.items() if not only_counts(each)}
    found = {name: [reading_of(text, request) for text in texts[name]] for name in texts}
    # One or two digits are as likely to be a score, a label or the move to play.
    games = [
        name
        for name, each in found.items()
        if 2 * each.count(None) <= len(each) and any(one and one.columns[2:] for one in each)
    ]
    named = list(filter(GAME_NAME.fullmatch, texts))
    single_moves = [
        name for name in ("move", "column") if name in texts and request.may_be_one_game
    ]
    could = [name for name in named if name in games] or named + games or single_moves
    if could == games != [] and "1" not in could and all(found.get("1", [None])):
        could = ["1", *could]  # with no header, short games in the first column are as likely
    if len({tuple(one and one.position for one in found[name]) for name in could}) == 1:
        return choices[could[0]]
    doubt = "more than one column could hold" if could else "no column clearly holds"
    among = ", ".join(could or choices)[:200]
    raise NotationError(f"{doubt} the games; choose with --column, from: {among}")


def column_records(rows: Iterator[Row], lines: Lines, request: Request) -> Iterator[Record]:
    """The choice rests on the first rows that have arrived, and holds for all the rest."""
    sample: list[Row] = []
    for row in rows:
        sample.append(row)
        if len(sample) == SAMPLE_ROWS or not lines.has_more():
            break
    sound = [row for row in sample if not row.problem]
    names = choose(sound, request) if sound else [(request.column or "moves").lower()]
    for row in chain(sample, rows):
        text = text_in(row, names)
        lack = "the cell for the moves is empty or is not one game" if text is None else ""
        yield Record(row.line, text or "", row.problem or lack, is_cell=True)
