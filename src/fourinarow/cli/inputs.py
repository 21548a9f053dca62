"""Positions from arguments, files and standard input, for the commands that read them."""

import gzip
import os
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from typing import Annotated, NamedTuple

import typer

from .. import notation
from ..board import Board
from ..errors import NotationError
from ..notation.columns import Request
from ..notation.files import records_in
from ..notation.lines import Lines, Record
from ..notation.plain_text import Shortcut, Taken
from .failure import CommandError, warn

ZeroBased = Annotated[bool, typer.Option("--zero-based", help="The input counts columns from 0.")]
First = Annotated[
    str | None, typer.Option(metavar="SYMBOL", help="In a grid, the side that moved first.")
]
Column = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="The column or key that holds the games: a name or a number."
    ),
]

GZIP_MARK = b"\x1f\x8b"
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


def records_of(
    source: str, request: Request, shortcut: Shortcut[Taken] | None = None, prefix: str = ""
) -> Iterator[Record | Taken]:
    name = "standard input" if source == "-" else source
    if source == "-" and sys.__stdin__ is None:
        raise CommandError("standard input is closed")
    try:
        # Our own reader of standard input: a thread may still be waiting on it when we exit.
        with open(0 if source == "-" else source, "rb", closefd=source != "-") as file:
            lines = Lines(
                gzip.GzipFile(fileobj=file) if file.peek(2).startswith(GZIP_MARK) else file
            )
            yield from records_in(lines, request, lambda text: warn(prefix + text), shortcut)
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or f"its compression is damaged ({error})"
        raise CommandError(f"cannot read {name}: {cause}") from None
    except NotationError as error:
        raise CommandError(f"{prefix}{error}") from None


def entry_for(place: str, text: str, request: Request) -> Entry:
    try:
        reading = notation.read(text, request.base, request.first)
    except NotationError as error:
        return Entry(place, None, str(error))
    return Entry(place, Board(reading.columns), is_ordered=reading.is_ordered)


def entries_in(
    sources: list[str],
    request: Request,
    shortcut_for: Callable[[str], Shortcut[Taken]] | None = None,
) -> Iterator[Entry | Taken]:
    """Each position in order, and in their places whatever a shortcut made of plain lines.

    `shortcut_for` is given what goes before a file's line numbers in a message.
    """
    for index, source in enumerate(sources, 1):
        if not is_file(source):
            yield entry_for(f"argument {index}", source, request)
            continue
        prefix = f"{source}, " if len(sources) > 1 else ""
        shortcut = shortcut_for(prefix) if shortcut_for else None
        for record in records_of(source, request, shortcut, prefix):
            if not isinstance(record, Record):
                yield record
            elif record.problem:
                yield Entry(f"{prefix}line {record.line}", None, record.problem)
            else:
                yield entry_for(f"{prefix}line {record.line}", record.text, request)
