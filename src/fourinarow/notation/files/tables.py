"""Tables: a position to a row, in the column that a header names or that is asked for."""

import csv
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from ...errors import GrammarError, NotationError
from ..characters import tidy
from ..grids import CELLS
from .columns import columns_among, no_column, text_in
from .labels import labels_in
from .records import SAMPLE, Record, Request

MOST_TITLES = 20
Row = tuple[int, list[str]]


def rows_of(lines: Iterable[str], separator: str) -> Iterator[Row]:
    """Each with its first line's number, and without its empty last cells. Empty rows have none."""
    lines = (f"{line}\n" for line in lines)
    reader, number = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 1
    try:
        for row in reader:
            cells = [tidy(cell) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if "".join(cells).strip("-:") and not cells[0].startswith("# "):
                yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise NotationError(f"line {number}: the row's quotes or size are wrong: {error}") from None


def split(line: str, separator: str) -> list[str]:
    (cells,) = csv.reader(
        [line[: csv.field_size_limit()]], delimiter=separator, skipinitialspace=True
    )
    return [tidy(cell).lower() for cell in cells]


def find_header(head: list[str], separators: str, request: Request) -> tuple[int, str, list[str]]:
    """Its line, its separator and the columns that it names; line 0 if there is none."""
    if not (request.column or "").isdecimal():
        for number, line in enumerate(head[: MOST_TITLES + 1], 1):
            for separator in sorted(separators, key=lambda each: -len(split(line, each))):
                if columns := columns_among(split(line, separator), request.column):
                    return number, separator, columns
    lines = [line for line in head[:SAMPLE] if line.strip()]
    return 0, max(separators, key=lambda s: sum(len(split(line, s)) > 1 for line in lines)), []


def unnamed_column(sample: list[Row], request: Request) -> int | None:
    """Where the games are when no header names them: a column from 0, or None for whole rows."""
    if request.column and request.column.isdecimal():
        return int(request.column) - 1
    rows = [cells for _, cells in sample]
    width = max(map(len, rows))
    if not request.column and width >= CELLS and not request.objection(",".join(rows[0])):
        return None
    is_data = not isinstance(request.objection(rows[0][0]), GrammarError)
    if request.column or not (width == 1 or (is_data and labels_in(rows, request) == width - 1)):
        names = next(row for row in rows if len(row) == width)
        numbers = [str(at) for at in range(1, width + 1)]
        raise no_column(numbers if is_data else names, request.column)
    return 0


def table_records(
    blocks: Iterator[list[str]], separators: str, request: Request, remark: Callable[[str], None]
) -> Iterator[Record]:
    head = next(blocks)
    start, separator, columns = find_header(head, separators, request)
    below = chain([""] * start, head[start:], chain.from_iterable(blocks))
    rows = rows_of(below, separator)
    if not columns:
        arrived = sum(bool(line.strip(f" {separator}")) for line in head)
        sample = list(islice(rows, min(max(arrived, 1), SAMPLE)))
        yield from unnamed_records(sample, rows, request, remark) if sample else ()
        return

    for number, line in enumerate(head[: start - 1], 1):
        if line.strip(f" {separator}") and not line.startswith(("#", "sep=")):
            remark(f"line {number} is skipped as a title: {line[:40]}")
    names = split(head[start - 1], separator)
    for number, row in rows:
        cells = dict(zip(names, chain(row, [""] * len(names)), strict=False))
        if len(row) > len(names):
            problem = f"this row has {len(row)} cells, where the header has {len(names)}"
            yield Record(f"line {number}", "", problem)
        elif [cells[name].lower() for name in columns] != columns:  # or it is the header again
            yield cell_record(number, text_in(cells, columns), cells)


def unnamed_records(
    sample: list[Row], rest: Iterator[Row], request: Request, remark: Callable[[str], None]
) -> Iterator[Record]:
    column = unnamed_column(sample, request)

    def record(number: int, row: list[str]) -> Record:
        cell = ",".join(row if column is None else row[column : column + 1])
        return cell_record(number, text_in({"": cell}, [""]), {})

    records = [record(*row) for row in sample]
    are_games = (
        each.text and not isinstance(request.objection(each.text), GrammarError) for each in records
    )
    titles = next((at for at, is_game in enumerate(are_games) if is_game), SAMPLE)
    if titles > MOST_TITLES:
        cause = records[-1].problem or request.objection(records[-1].text)
        raise NotationError(f"{records[-1].place}: {cause}")
    for number, row in sample[:titles]:
        remark(f"line {number} is skipped as a title: {' '.join(row)[:40]}")
    yield from chain(records[titles:], (record(*row) for row in rest))


def cell_record(number: int, text: str, cells: dict[str, str]) -> Record:
    return Record(f"line {number}", text, "" if text else "the cell for the moves is empty", cells)
