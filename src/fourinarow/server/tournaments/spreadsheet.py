"""Standings as files that a spreadsheet opens with every nickname as text.

Excel splits CSV at commas or at semicolons, by the computer's region, and a `sep=` line makes it
ignore the byte-order mark. So people get a workbook, and programs CSV.
"""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..accounts.names import name_key
from .standings import EntrantStanding

COLUMNS = ("nickname", "rank", "points", "games")
WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet would take for a formula, a number, a truth value or a date.
NOT_TEXT = re.compile(rf"""[-=+@'"#$%(.,£¥€\u2212\d]|(true|false)$|{MONTH}\W*\d""")


def as_text(nickname: str) -> str:
    return f"'{nickname}" if NOT_TEXT.match(name_key(nickname)) else nickname


class Sheet(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[tuple[str, Sequence[int | None]]]  # a name, and its numbers


def sheet_of(standings: Iterable[EntrantStanding], has_tiebreaks: bool = False) -> Sheet:
    headings = (*COLUMNS, "tiebreak") if has_tiebreaks else COLUMNS
    rows = []
    for each in standings:
        numbers = each["rank"], each["points"], each["games"], each["tiebreak"]
        rows.append((each["nickname"] or "A player", numbers[: len(headings) - 1]))
    return Sheet(headings, rows)


def as_workbook(table: Sheet) -> bytes:
    from xlsxwriter import Workbook  # Most workers never need it.

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, table.headings, workbook.add_format({"bold": True}))
        for row, (nickname, numbers) in enumerate(table.rows, 1):
            sheet.write_string(row, 0, nickname)
            sheet.write_row(row, 1, numbers)
        sheet.set_column(0, 0, 32)
        sheet.freeze_panes(1, 0)
    return file.getvalue()


def as_csv(table: Sheet) -> bytes:
    """The nickname comes first: there its quotes hold even where columns are split at `;`."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(table.headings)
    writer.writerows([as_text(nickname), *numbers] for nickname, numbers in table.rows)
    return file.getvalue().encode("utf-8-sig")  # Without the mark, Excel does not assume UTF-8.
