"""Positions from arguments, files and standard input, for the commands that read them."""

import os
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from typing import Annotated

import typer

from ..errors import NotationError
from ..kernel.sizes import Size
from ..notation.files import format_of, records_in
from ..notation.files.records import Format, PlainGames, Record, Request
from .failure import CommandError, warn

ZeroBased = Annotated[bool, typer.Option("--zero-based", help="The input counts columns from 0.")]
First = Annotated[
    str | None, typer.Option(metavar="SYMBOL", help="In a grid, the side that moved first.")
]
Column = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="The column or key that holds the games: a name, or a number from 1."
    ),
]
FileFormat = Annotated[
    Format | None,
    typer.Option("--format", help="The files' form, if not their ending's. A pipe's is text."),
]

LIKE_A_PATH = re.compile(r"[^\s:?]*\w\.[a-zA-Z]{3,5}(\.gz)?")


def request_for(
    zero_based: bool, first: str | None, column: str | None, size: Size | None
) -> Request:
    return Request(0 if zero_based else 1, first, (column or "").strip().lower() or None, size=size)


def is_file(source: str) -> bool:
    """Digits are always moves, even where a file has that name."""
    named = os.path.exists(source) or LIKE_A_PATH.fullmatch(source)
    return source == "-" or bool(named and not source.isdigit() and source.strip("."))


def records_of(
    source: str, form: Format | None, request: Request, prefix: str = ""
) -> Iterator[Record | PlainGames]:
    """`prefix` goes before each place in the file."""
    name = "standard input" if source == "-" else source
    if source == "-" and sys.__stdin__ is None:
        raise CommandError("standard input is closed")
    item = None
    try:
        # Our own reader of standard input: a thread may still be waiting on it when we exit.
        with open(0 if source == "-" else source, "rb", closefd=source != "-") as file:
            form = form or format_of(source)
            for item in records_in(file, form, request, lambda text: warn(prefix + text)):
                yield item._replace(prefix=prefix)
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or f"its compression is damaged ({error})"
        raise CommandError(f"cannot read {name}: {cause}") from None
    except NotationError as error:
        raise CommandError(f"cannot read {name}: {error}") from None
    if item is None:
        raise CommandError(f"there is no position in {name}")


def items_in(
    sources: list[str], form: Format | None, request: Request
) -> Iterator[Record | PlainGames]:
    for index, source in enumerate(sources, 1):
        if is_file(source):
            yield from records_of(source, form, request, f"{source}, " * (len(sources) > 1))
        else:
            yield Record(f"argument {index}", source)


def one_by_one(items: Iterable[Record | PlainGames]) -> Iterator[Record]:
    for item in items:
        if isinstance(item, Record):
            yield item
        else:
            yield from map(item.record, range(len(item.runs)))
