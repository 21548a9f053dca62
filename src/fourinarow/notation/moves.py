"""Lists of moves: digits, letters, squares and links. js/engine/notation.js is its twin."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import unquote_plus

from ..digits import ascii_digits
from ..engine import rules
from ..errors import NotationError

LETTERS = "abcdefg"
DIGITS_BY_BASE = {base: {str(c + base): c for c in range(rules.COLUMNS)} for base in (0, 1)}

COMMENT = re.compile(r"(^|\s)#(?!N/A|[A-Z/0]+[!?]).*")  # but not a spreadsheet's #REF!
IN_LINK = re.compile(r"(?:^|[?&#])(?:pos|moves)=([^&#\s\"'<>]*(?:(?:\s+\d+)+$)?)")
ROUNDED = re.compile(r"\d(?:[.,]\d+e[+-]?|e\+)\d+")
GROUPED = re.compile(r"\W*[1-7]{2,3}(?:[,.][1-7]{3})+(?!\d)")
NO_MOVES = re.compile(r"[\s\[\]()\"']*")
NUMBERED = re.compile(r"\W*1\s*[.)]\s*(?:[a-g]|(?<=\s)\d(?!\s*[.)])|\d\W+\d\W+2[.)])")
MOVE_NUMBER = re.compile(r"\b(\d+)\s*[.)](?=\W*\w)")
BARE_NUMBER = re.compile(r"\b\d+\W+(?=[a-g]\d\b)")
STRAY_NUMBER = re.compile(r"\W*(?!1\D)(\d\d?)(?=[.)]\s+[a-g\d](?![.)])|[.)][a-g]\b|\W+[a-g]\d\b)")
SIGNED_SCORE = re.compile(r"^([^-+]*[\s,;])[-+]\d+\W*$")
FIELD = re.compile(r"[^\W_]+")
RUN = re.compile(r"[0-9]+|[a-g]+")
TABLE_ROW = re.compile(r"\W*\w+[^\w\n]*[,;\t]")
MOVES_ON_A_LATER_LINE = re.compile(r"\n\W*[1-7]")
MOVES_AFTER_A_SCORE = re.compile(r"\w\w[ ,;\t]+[-+]\d+\s*\n\W*\w")
SQUARES = re.compile(r"(?:[a-z][0-9])+")
MOVE = re.compile(r"[0-9]|[a-z][0-9]?")


HIGHEST_SCORE = rules.COLUMNS * rules.ROWS // 2


class Reading(NamedTuple):
    """Columns from 0, with where checking them led, so that nobody need play them again."""

    columns: tuple[int, ...]
    position: int
    legal: tuple[int, ...]
    is_ordered: bool = True
    """False for a grid: the columns are then only one way of reaching it."""


def moves_in_link(text: str) -> str:
    found = set(IN_LINK.findall(text))
    if len(found) > 1:
        raise NotationError("there is more than one game in that")
    if found:
        return ascii_digits(unquote_plus(found.pop()))
    if "://" in text:
        raise NotationError("the link has no pos= in it")
    return text


def without_move_numbers(text: str) -> str:
    """Where moves are digits too, a number is a move's number only if it is the next one."""
    has_digits, expected = not re.match(r"[\W\d]*[a-g]\d?\b", text), 1

    def replace(number: re.Match[str]) -> str:
        nonlocal expected
        if has_digits and number[1] != str(expected):
            return number[0]
        expected += 1
        return " "

    return MOVE_NUMBER.sub(replace, text)


def count_groups(fields: list[str], text: str, is_numbered: bool) -> int:
    """How many fields are moves when the first is a run: all its groups, or it alone."""
    is_digits = fields[0].isdigit()
    runs = list(takewhile(lambda f: RUN.fullmatch(f) and f.isdigit() == is_digits, fields))
    if len(runs) < 2:
        return 1
    is_even = len(runs) > 2 and len(runs[0]) in (2, len(runs[1]))
    is_score = is_digits and len(runs[1]) <= 2 and int(runs[1]) <= HIGHEST_SCORE
    is_wrapped = re.match(r"\W*\w+[^\w\n]*\n", text)
    return (
        len(runs)
        if is_numbered or is_even or is_wrapped or not (is_score or TABLE_ROW.match(text))
        else 1
    )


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
    if stray_number := STRAY_NUMBER.match(text):  # the rest of a game, or one of a list
        return [f"{stray_number[1]}."]
    text = BARE_NUMBER.sub(" ", text) if re.match(r"\W*1\W", text) else text
    is_numbered = bool(NUMBERED.match(text))
    text = SIGNED_SCORE.sub(r"\1", without_move_numbers(text) if is_numbered else text)
    found = list(FIELD.finditer(text))
    fields = [field[0] for field in found]

    if fields and SQUARES.match(fields[0]):
        count = len(list(takewhile(SQUARES.fullmatch, fields)))
        stray = fields[count : count + 1] if any(map(SQUARES.match, fields[count:])) else []
        moves = re.findall("..", "".join(fields[:count]))
        moves += [f"{field}." if len(field) == 1 else field for field in stray]  # never a move
    elif fields and len(fields[0]) > 1:
        count = count_groups(fields, text, is_numbered)
        moves = list("".join(fields[:count]))
    else:
        count = len(fields)
        while count and len(fields[count - 1]) > 1 and fields[count - 1].isalpha():
            count -= 1
        moves = fields[:count]
    rest = text[found[count].start() :] if count < len(found) else ""
    if MOVES_ON_A_LATER_LINE.search(rest) or MOVES_AFTER_A_SCORE.search(text):
        raise NotationError("there is more than one game in that")
    return moves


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
    plain = COMMENT.sub("", text).strip()
    if text.strip() and not plain:
        raise NotationError("there are no moves in that: # begins a comment")
    return checked_moves(split_moves(moves_in_link(plain.lower())), base)
