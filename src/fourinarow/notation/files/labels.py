"""Tell whether the fields after a game are labels, where no header says so."""

import re

from .records import Request

WORD_OR_RESULT = re.compile(r"(?=.*[^\W\da-i])\D+|[01]\.[0-9]+|1-0|0-1")


def is_label(game: str, field: str, request: Request) -> bool:
    """Whether a field cannot be more of the game, or another game."""
    if re.fullmatch(r"[-+][0-9.]+", field):
        return True
    if len(game) < 3:  # as likely to be a line's number, or the first move of a list
        return False
    if re.fullmatch("[0-9]{1,2}", field):
        return bool(request.objection(game + field))
    return bool(WORD_OR_RESULT.fullmatch(field.lower()))


def labels_in(rows: list[list[str]], request: Request) -> int:
    """How many labels follow each game. A field is one in every row if it must be in any."""
    rows = [row for row in rows if row and row[0].isdigit()]
    for width in sorted({len(row) for row in rows}, reverse=True):
        alike = [row for row in rows if len(row) == width and not request.objection(row[0])]
        if all(any(is_label(r[0], r[at], request) for r in alike) for at in range(1, width)):
            return width - 1
    return 0
