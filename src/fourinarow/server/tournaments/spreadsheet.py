"""Standings as CSV that a spreadsheet opens with every nickname as text."""

import csv
import io
import re
from collections.abc import Iterable

from ..accounts.names import name_key
from .standings import EntrantStanding

MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet would take for a formula, a number, a truth value or a date.
NOT_TEXT = re.compile(rf"""[-=+@'"#$%(.,£¥€\u2212\d]|(true|false)$|{MONTH}\W*\d""")


def as_text(nickname: str) -> str:
    return f"'{nickname}" if NOT_TEXT.match(name_key(nickname)) else nickname


def as_csv(standings: Iterable[EntrantStanding]) -> bytes:
    """The nickname comes first: there its quotes hold even where columns are split at `;`."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["nickname", "rank", "points", "games"])
    for each in standings:
        nickname = as_text(each["nickname"] or "A player")
        writer.writerow([nickname, each["rank"], each["points"], each["games"]])
    return file.getvalue().encode("utf-8-sig")  # Without the mark, Excel does not assume UTF-8.
