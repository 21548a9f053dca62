"""Lists of moves: digits, letters, squares and links. js/coach/notation.js reads the same forms."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import unquote_plus

from ..engine import rules
from ..errors import NotationError

LETTERS = "abcdefg"
DIGITS_BY_BASE = {base: {str(c + base): c for c in range(rules.COLUMNS)} for base in (0, 1)}

COMMENT = re.compile(r"(^|\s)#(?!N/A|[A-Z/0]+[!?]).*")  # but not a spreadsheet's #REF!
IN_LINK = re.compile(r"(?:^|[?&#])(?:pos|moves)=([^&#\s\"'<>]*)")
ROUNDED = re.compile(r"\d(?:[.,]\d+e[+-]?|e\+)\d+")
GROUPED = re.compile(r"\W*[1-7]{2,3}(?:[,.][1-7]{3})+(?!\d)")
NO_MOVES = re.compile(r"[\s\[\]()\"']*")
NUMBERED = re.compile(r"\W*1\s*[.)]\s*(?:[a-g]|(?<=\s)\d(?!\s*[.)])|\d\W+\d\W+2[.)])")
MOVE_NUMBER = re.compile(r"\b\d+\s*[.)]")
SIGNED_SCORE = re.compile(r"^([^-+]*[\s,;])[-+]\d+\W*$")
FIELD = re.compile(r"[^\W_]+")
SQUARES = re.compile(r"(?:[a-z][0-9])+")
MOVE = re.compile(r"[0-9]|[a-z][0-9]?")


class Reading(NamedTuple):
    """Columns from 0, with where checking them led, so that nobody need play them again."""

    columns: tuple[int, ...]
    position: int
    legal: tuple[int, ...]
    is_ordered: bool = True
    """False for a grid: the columns are then only one way of reaching it."""


def moves_in_link(text: str) -> str:
    if found := IN_LINK.search(text):
        return unquote_plus(found[1])
    if "://" in text:
        raise NotationError("the link has no pos= in it")
    return text


def split_moves(text: str) -> list[str]:
    """Each move as it is written: "4", "d" or "d1"."""
    if ROUNDED.search(text):
        raise NotationError(
            "a spreadsheet has rounded this game to scientific notation, and its moves are lost; "
            "format the column as text and enter it again"
        )
    if GROUPED.match(text):
        raise NotationError("a spreadsheet has put thousands separators in this game; remove them")
    if not FIELD.search(text) and not NO_MOVES.fullmatch(text):
        raise NotationError(f"there are no moves in {text[:20]!r}")
    if NUMBERED.match(text):
        text = MOVE_NUMBER.sub(" ", text)
    fields: list[str] = FIELD.findall(SIGNED_SCORE.sub(r"\1", text))

    if fields and SQUARES.match(fields[0]):
        squares = list(takewhile(SQUARES.fullmatch, fields))
        rest = fields[len(squares) :]
        stray = rest[:1] if any(map(SQUARES.match, rest)) else []
        return re.findall("..", "".join(squares)) + stray
    if fields and len(fields[0]) > 1:  # a run of moves, so any further field is a score or a label
        return list(fields[0])
    while fields and len(fields[-1]) > 1 and fields[-1].isalpha():
        fields.pop()
    return fields


def column_in(move: str, number: int, position: int, legal: tuple[int, ...], base: int) -> int:
    def wrong(cause: str) -> NotationError:
        return NotationError(f"move {number}: {cause}")

    if move == "0" and base == 1:
        raise NotationError(
            f"move {number} is 0: columns count from 1; "
            "if yours count from 0, pass base=0 or --zero-based"
        )
    if not MOVE.fullmatch(move):
        raise wrong(f"{move[:20]!r} is not a column")
    if not legal:
        raise wrong(f"the game ended with move {number - 1}")

    name, row = move[0], move[1:]
    column = int(name) - base if name.isdigit() else LETTERS.find(name)
    if not 0 <= column < rules.COLUMNS:
        raise wrong(f"there is no column {name}")
    if column not in legal:
        raise wrong(f"column {name} is full")
    if row and int(row) != (lands := rules.landing_row(position, column) + 1):
        raise wrong(f"a disc in column {name} lands on {name}{lands}")
    return column


def checked_moves(moves: Iterable[str], base: int) -> Reading:
    columns: list[int] = []
    position, legal = rules.EMPTY_POSITION, rules.FIRST_MOVES
    for move in moves:
        column = DIGITS_BY_BASE[base].get(move, -1)
        if column not in legal:  # a letter, a square or a mistake
            column = column_in(move, len(columns) + 1, position, legal, base)
        position, legal = rules.play_and_list(position, column)
        columns.append(column)
    return Reading(tuple(columns), position, legal)


def read_moves(text: str, base: int) -> Reading:
    return checked_moves(split_moves(moves_in_link(COMMENT.sub("", text).strip().lower())), base)
