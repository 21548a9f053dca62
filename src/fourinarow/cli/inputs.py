"""Positions from arguments, files and standard input, for the commands that read them."""

import os
import re
import sys
from collections.abc import Iterator
from typing import Annotated, NamedTuple

import typer

from .. import notation
from ..board import Board
from ..errors import NotationError
from ..notation.lines import lines_of
from ..notation.records import Record, records_in
from .failure import CommandError, warn

ZeroBased = Annotated[bool, typer.Option("--zero-based", help="The input counts columns from 0.")]
First = Annotated[
    str | None, typer.Option(metavar="SYMBOL", help="In a grid, the side that moved first.")
]

LIKE_A_PATH = re.compile(r"[^\s:?]*\w\.[a-zA-Z]{3,5}")


class Entry(NamedTuple):
    """A position, or else what is wrong with it."""

    place: str
    board: Board | None
    problem: str = ""
    is_ordered: bool = True


def is_file(source: str) -> bool:
    """Digits are always moves, even where a file has that name."""
    named = os.path.exists(source) or LIKE_A_PATH.fullmatch(source)
    return source == "-" or bool(named and not source.isdigit() and source.strip("."))


def records_of(source: str, base: int) -> Iterator[Record]:
    """The positions in a file. A title is mentioned, in case it was meant as a position."""
    titles: list[Record] = []
    has_positions = False
    try:
        # Our own reader of standard input: a thread may still be waiting on it when we exit.
        with open(
            sys.stdin.fileno() if source == "-" else source, "rb", closefd=source != "-"
        ) as file:
            for record in records_in(lines_of(file), base):
                if record.is_title and len(titles) < 20:
                    titles.append(record)
                    continue
                if not has_positions:
                    for title in titles:
                        warn(f"line {title.line} is skipped as a title: {title.text[:40]}")
                has_positions = True
                yield record
    except OSError as error:
        raise CommandError(f"cannot read {source}: {error.strerror}") from None
    if not has_positions:
        yield from titles


def entry_for(place: str, text: str, base: int, first: str | None) -> Entry:
    try:
        reading = notation.read(text, base, first)
    except NotationError as error:
        return Entry(place, None, str(error))
    return Entry(place, Board(reading.columns), is_ordered=reading.is_ordered)


def entries_in(sources: list[str], base: int, first: str | None) -> Iterator[Entry]:
    for index, source in enumerate(sources, 1):
        if not is_file(source):
            yield entry_for(f"argument {index}", source, base, first)
            continue
        prefix = f"{source}, " if len(sources) > 1 else ""
        for record in records_of(source, base):
            place = f"{prefix}line {record.line}"
            if record.text:
                yield entry_for(place, record.text, base, first)
            else:
                yield Entry(place, None, "the cell for the moves is empty")
