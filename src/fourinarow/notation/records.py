"""Pick the positions out of a file, past its comments, titles, headers and other columns."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..engine.rules import ROWS
from . import LONGEST_TEXT, tidy
from .grids import BORDER, NUMBERS, cells_in, listed_rows
from .moves import COMMENT, FIELD, SQUARES

MOVES_HEADERS = ("moves", "position", "pos", "sequence", "notation", "board", "game", "move")
NOTHING = re.compile(r"[\s,;\"\x1a]*|\s*(//|```).*|sep=.")
NO_COLUMN = re.compile(r"[^\W\d_a-gA-G]|\ufffd")  # a letter, or one in an unknown encoding
OUTCOME_LABEL = re.compile(r"\W+(win|won|loss|lost|lose|draw)\W*$", re.IGNORECASE)
# "12 puzzles for Monday" does not.
BEGINS_WITH_MOVES = re.compile(r"\W*(?:[a-gA-G]\d|\d{3}|\d(?!\d?( [^\W\d]{2,}){2}))")
LIST_ITEMS = re.compile(r"(?!.*\d\d)[^\[]*|\s*\[.*")  # what may follow a bracket that is still open
LEGEND = re.compile(r"\W*(1\W*2\W*3\W*4\W*5\W*6\W*7|a\W*b\W*c\W*d\W*e\W*f\W*g)\W*", re.IGNORECASE)
SCORED = re.compile(r"\W*(\w+)[\s,;\"]+-?\d+\W*")


class Record(NamedTuple):
    line: int
    text: str
    is_title: bool = False


def split_cells(line: str, separator: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator))]


def moves_column(header: str) -> tuple[str, int, int] | None:
    """The separator, which column a header row names as the moves, and how many there are."""
    for separator in "\t;,":
        names = [name.lower() for name in split_cells(header, separator)]
        ranked = [name for name in MOVES_HEADERS if name in names]
        if len(names) > 1 and ranked:
            return separator, names.index(ranked[0]), len(names)
    return None


def is_title(line: str) -> bool:
    is_position = "pos=" in line or "://" in line or "[" in line or cells_in(line)
    if is_position or BEGINS_WITH_MOVES.match(line) or listed_rows(line):
        return False
    return bool(NO_COLUMN.search(OUTCOME_LABEL.sub("", line)))


def begins_a_grid(line: str, base: int) -> bool:
    cells = cells_in(line)
    if cells and set(cells) <= NUMBERS:  # which may be moves, unless one of them cannot be
        return "-1" in cells or ("0" in cells and base == 1)
    return cells is not None


def grouped(lines: Iterable[str], base: int) -> Iterator[Record]:
    """A record for each line, or for the several lines of a grid or a bracketed list."""
    held: list[str] = []
    start, after_grid = 0, False
    for number, raw in enumerate(lines, 1):
        line = raw if len(raw) > LONGEST_TEXT else COMMENT.sub("", tidy(raw))
        is_open_list = "".join(held).count("[") > "".join(held).count("]")
        if held and not (LIST_ITEMS.fullmatch(line) if is_open_list else cells_in(line)):
            if BORDER.fullmatch(line):
                continue
            yield Record(start, "\n".join(held))
            held = []
        if not held:
            is_drawing = BORDER.fullmatch(line) and not cells_in(line)
            is_legend = LEGEND.fullmatch(line) and after_grid
            if NOTHING.fullmatch(line) or is_drawing or is_legend:
                continue
            start, after_grid = (
                number,
                line.count("[") > line.count("]") or begins_a_grid(line, base),
            )
            if not after_grid:
                yield Record(number, line)
                continue
        held.append(line)
        text = "\n".join(held)
        depth = text.count("[") - text.count("]")
        is_whole = len(held) == ROWS or (is_open_list and len(held) > 1)
        if (is_whole and depth <= 0) or len(text) > LONGEST_TEXT:
            yield Record(start, text)
            held = []
    if held:
        yield Record(start, "\n".join(held))


def without_top_legends(records: Iterable[Record]) -> Iterator[Record]:
    """A spaced "1 2 3 4 5 6 7" is a game, unless a grid comes straight after it."""
    legend = None
    for record in records:
        if legend and not ("\n" in record.text and record.line - legend.line <= 2):
            yield legend
        is_legend = LEGEND.fullmatch(record.text) and not record.text.isalnum()
        legend = record if is_legend else None
        if not legend:
            yield record
    if legend:
        yield legend


def records_in(lines: Iterable[str], base: int = 1) -> Iterator[Record]:
    """Titles come only before the first position, and are passed on so that they can be named."""
    has_begun = has_scores = False
    column = None
    for record in without_top_legends(grouped(lines, base)):
        text = record.text
        if "\n" in text or len(text) > LONGEST_TEXT:
            has_begun = True
        elif not has_begun and (header := moves_column(text)):
            column = header
            record = record._replace(is_title=True)
        elif column and len(cells := split_cells(text, column[0])) > column[1]:
            # Moves with unquoted separators spill over into more cells than the header has.
            separator, index, width = column
            spill = max(0, len(cells) - width) if len(cells[index]) == 1 else 0
            has_begun, record = (
                True,
                record._replace(text=separator.join(cells[index : index + 1 + spill])),
            )
        elif not has_begun and is_title(text):
            record = record._replace(is_title=True)
        else:
            # "4 1" is two moves, except among lines that are all moves and then a score.
            has_begun, scored = True, SCORED.fullmatch(text)
            has_scores = bool(scored and (len(scored[1]) > 1 or has_scores))
            if scored and has_scores and len(scored[1]) == 1:
                record = record._replace(text=scored[1])
        yield record


def one_game(records: list[Record]) -> bool:
    """Whether records are one game written over several lines, rather than several games."""
    firsts = [(FIELD.findall(record.text) or [""])[0] for record in records]
    is_whole = [
        len(first) > 2 or (len(first) == 2 and not SQUARES.match(first)) for first in firsts
    ]
    return len(records) < 2 or (not any(is_whole) and not any("\n" in r.text for r in records))
