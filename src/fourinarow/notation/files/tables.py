"""Tables: a position to a row, in the column that a header names or that is asked for."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import chain

from ...errors import NotationError
from ...kernel.sizes import SMALLEST
from ..characters import tidy
from .columns import columns_among, no_column, numbered_runs, text_in
from .records import PlainGames, Record, Request
from .text import text_records

MOST_TITLES = 20


def split(line: str, separator: str) -> list[str]:
    (cells,) = csv.reader([line[:100_000]], delimiter=separator, skipinitialspace=True)
    return [tidy(cell).lower() for cell in cells]


def find_header(head: list[str], separators: str, request: Request) -> tuple[int, str, list[str]]:
    """How many lines come before the rows, their separator, and the columns' names, if any."""
    number = re.fullmatch("[1-9][0-9]{0,3}", request.column or "")
    for at, line in enumerate(head[: MOST_TITLES + 1]):
        separator = max(separators, key=lambda each: len(split(line, each)))
        names = split(line, separator)
        if not number and columns_among(names, request):
            return at + 1, separator, names
        if number and any(c and request.matches(c) for c in names[int(number[0]) - 1 :][:1]):
            return at, separator, []
    line = next((line for line in head if line.strip()[:1] not in "#"), "")
    names = split(line, max(separators, key=lambda each: len(split(line, each))))
    filled = len(list(filter(None, names)))
    is_spread = 1 < filled < request.usual_size.cells and len(names[0]) < 3  # moves, or an id
    is_header = any(len(run) >= SMALLEST**2 for run in numbered_runs(names))  # of a board's cells
    is_unclear = request.column or is_spread or is_header
    if is_unclear or not (request.matches(line) or request.matches(names[0])):
        is_row = not is_header and any(name and request.matches(name) for name in names)
        numbers = [str(number) for number in range(1, len(names) + 1)]
        raise no_column(numbers if is_row else names, request.column)
    return 0, "", []


def table_records(
    blocks: Iterator[list[str]], separators: str, request: Request, remark: Callable[[str], None]
) -> Iterator[Record | PlainGames]:
    head = next(blocks)
    start, separator, names = find_header(head, separators, request)
    if not separator:  # With no header and no --column, its lines have the shapes of a text's.
        yield from text_records(chain([head], blocks), request)
        return
    for number, line in enumerate(head[: start - bool(names)], 1):
        if line.strip(f" {separator}") and not line.startswith(("#", "sep=")):
            remark(f"line {number} is skipped as a title: {line[:40]}")

    columns = columns_among(names, request) or [str(request.column)]
    lines = (f"{line}\n" for line in chain(head[start:], chain.from_iterable(blocks)))
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    place = f"line {start + 1}"
    try:
        for row in ([tidy(cell) for cell in row] for row in rows):
            cells = dict(zip(names or map(str, range(1, len(row) + 1)), row, strict=False))
            is_blank = not "".join(row).strip("-:") or row[0].startswith("# ")
            if names and any(row[len(names) :]) and not is_blank:
                yield Record(place, "", f"this row has more cells than the header's {len(names)}")
            elif not names and re.fullmatch(r"\w \w \w", " ".join(row[int(columns[0]) - 1 :][:3])):
                yield Record(place, "", "the moves run on into the next columns; join them")
            elif not is_blank and [cell.lower() for cell in row] != names:
                text = text_in([cells.get(name, "") for name in columns], columns)
                yield Record(place, text, "" if text else "the cell for the moves is empty", cells)
            place = f"line {start + rows.line_num + 1}"
    except csv.Error as error:
        raise NotationError(f"{place}: the row's quotes or size are wrong: {error}") from None
