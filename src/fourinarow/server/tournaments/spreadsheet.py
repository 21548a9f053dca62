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
    rows: Sequence[tuple[str, Sequence[int | str | None]]]  # a name, and its facts
    title: str | None = None


def sheet_of(standings: Iterable[EntrantStanding], has_tiebreaks: bool = False) -> Sheet:
    headings = (*COLUMNS, "tiebreak") if has_tiebreaks else COLUMNS
    rows = []
    for each in standings:
        numbers = each["rank"], each["points"], each["games"], each["tiebreak"]
        rows.append((each["nickname"] or "A player", numbers[: len(headings) - 1]))
    return Sheet(headings, rows)


def as_workbook(*tables: Sheet) -> bytes:
    from xlsxwriter import Workbook  # Most workers never need it.

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        for table in tables:
            sheet = workbook.add_worksheet(table.title)
            sheet.add_write_handler(str, type(sheet).write_string)  # never a formula or a link
            sheet.write_row(0, 0, table.headings, workbook.add_format({"bold": True}))
            for row, (nickname, facts) in enumerate(table.rows, 1):
                sheet.write_row(row, 0, (nickname, *facts))
            sheet.autofit()
            sheet.freeze_panes(1, 0)
    return file.getvalue()


def as_csv(table: Sheet) -> bytes:
    """The nickname comes first: there its quotes hold even where columns are split at `;`."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(table.headings)
    writer.writerows([as_text(nickname), *numbers] for nickname, numbers in table.rows)
    return file.getvalue().encode("utf-8-sig")  # Without the mark, Excel does not assume UTF-8.
