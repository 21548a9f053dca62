"""Settle once what kind of file this is, and read it as that. See docs/program/commands.md."""

import re
from collections.abc import Callable, Iterator

from ..errors import NotationError
from . import LONGEST_TEXT
from .columns import Request, column_records, reading_of
from .grids import FORMS, cells_in, listed_rows
from .json_values import json_rows
from .lines import Lines, Record
from .plain_text import Shortcut, Taken, next_line, text_records
from .tables import separator_of_header, separator_of_row, split, table_rows

MOST_TITLES = 20
BINARY = re.compile(r"[\0-\x08\x0e-\x19]")
# One list of moves, or of a grid's rows, is text, even if it is JSON too.
JSON = re.compile(
    r"""\s* ( \{ \s* ("|$) | \[ \s* ( $ | \{
        | "[^"]*", \s* ("|$) | \d{3,}, \s* \d{3}                        # games
        | \[ (?! (\s* -?[012](\.0*)? \s* [],]){7} (?<=]) ) [\[\s]* ("|-?\d(\.0)? \s* [],])  # lists
    ))""",
    re.VERBOSE,
)
NO_MOVE = re.compile(r"[^\W\d_a-gA-G]|\ufffd|^[a-gA-G]\d\d")
OUTCOME_LABEL = re.compile(r"\W+(win|won|loss|lost|lose|draw)\W*$", re.IGNORECASE)
# "12 puzzles for Monday" does not.
BEGINS_WITH_MOVES = re.compile(r"\W*(?:[a-gA-G]\d(?!\d)|\d{3}|\d(?!\d?( [^\W\d]{2,}){2}))")


def is_words(line: str, request: Request) -> bool:
    if len(set(re.split("[\t;,]", line))) >= 42:  # the names of cells, or a long game in squares
        return reading_of(line, request) is None
    is_position = "pos=" in line or "://" in line or "[" in line or cells_in(line)
    if is_position or BEGINS_WITH_MOVES.match(line) or listed_rows(line):
        return False
    return bool(NO_MOVE.search(OUTCOME_LABEL.sub("", line)))


def is_a_named_row(line: str, lines: Lines) -> bool:
    """As `Ann,4453` is when a row like it follows, and `Games, 2024` above other lines is not."""
    separator = separator_of_row(line, None)
    below = lines.text[lines.at : lines.at + 2 * LONGEST_TEXT].split("\n")[1:2]
    return bool(separator and below and separator_of_row(below[0], None) == separator)


def records_in(
    lines: Lines,
    request: Request,
    remark: Callable[[str], None],
    shortcut: Shortcut[Taken] | None = None,
) -> Iterator[Record | Taken]:
    """Titles are remarked on, in case one was meant as a position."""
    titles: list[Record] = []
    rows = None
    while rows is None and (line := next_line(lines)) and len(titles) <= MOST_TITLES:
        if BINARY.search(line):
            raise NotationError(f"the input is compressed or binary. {FORMS}")
        if JSON.match(line):
            rows = json_rows(lines)
        elif is_words(line, request) and not is_a_named_row(line, lines):
            titles.append(Record(lines.number, line))
            next(lines)
            if separator := separator_of_header(line, lines, request.column):
                rows = table_rows(lines, separator, split(titles.pop().text, separator))
        elif not cells_in(line) and (separator := separator_of_row(line, request.column)):
            rows = table_rows(lines, separator, [""] * len(split(line, separator)))
        else:
            break
    if titles and rows is None and (not line or len(titles) > MOST_TITLES):
        number, text = titles[0][:2]
        raise NotationError(f"line {number} is in no form that is read: {text[:40]!r}. {FORMS}")
    if rows is None and line and request.column not in (None, "1"):
        raise NotationError(f"there is no column {request.column!r}: the input is not a table")
    for title in titles:
        remark(f"line {title.line} is skipped as a title: {title.text[:40]}")
    if rows is None:
        yield from text_records(lines, request.base, shortcut)
    else:
        yield from column_records(rows, lines, request)
