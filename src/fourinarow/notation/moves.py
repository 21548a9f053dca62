"""The grammar of a game. web/js/engine/notation.js has the same one.

    game     = link | moves | moves in one pair of brackets or quotes
    moves    = run | list | numbered
    run      = moves with nothing between them                 4453   ddec   d1d2e1
    list     = moves with the same gap between each two        4 4 5   d, d, e   d1-d2-e1
    numbered = "1." list "2." list ..., of one move or of two  1. d1 d2 2. e1

A game's moves are all digits, all letters or all squares. Every character has a place in this, so
none is ever left out.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import parse_qsl

from ..engine.rules import BoardRules, rules_for
from ..errors import GrammarError, NotationError
from ..kernel.sizes import CLASSIC, LARGEST, Size
from .characters import tidy
from .named_sizes import agreed

LETTERS = "abcdefghi"
DIGITS_BY_BASE = {base: {str(c + base): c for c in range(LARGEST)} for base in (0, 1)}

MOVE = re.compile(r"[a-i][0-9][?!]{0,2}|[a-i]|[0-9]")
RUN = re.compile(r"[0-9]+|[a-i]+|(?:[a-i][0-9][?!]{0,2})+")
GAP = re.compile(r"([ \t\n]*[,;][ \t\n]*| - |(?<=[a-i0-9?!])-|[ \t\n]+)")
MOVE_NUMBER = re.compile(r"(?:^|(?<=[ \t\n]))([0-9]{1,2})[.)](?![0-9])")
LINK = re.compile(r"(?=[^ \t\n]*(?:://|[?&#](?:pos|moves)=))[^ \t\n?#]*(?:[?#]([^ \t\n]*))?")
ROUNDED = re.compile(r"[0-9](?:[.,][0-9]+e[+-]?|e\+)[0-9]+")
ONLY_THE_LINK = "give only the link, with nothing before it or after it"


class Reading(NamedTuple):
    """Columns from 0, with where checking them led, so that nobody need play them again."""

    columns: tuple[int, ...]
    position: int
    legal: tuple[int, ...]
    size: Size
    is_ordered: bool = True
    """False for a grid: the columns are then only one way of reaching it."""
    ahead: tuple[int, ...] = ()
    """The later moves of a link that opens in the middle of its game."""


def kind_of(move: str) -> tuple[bool, bool]:
    return move[0].isdigit(), len(move) > 1


def could_be_more(text: str) -> GrammarError:
    return GrammarError(f"is {text[:20]!r} more moves? Join it to the others, or take it out")


def listed(text: str, before: int = 0) -> list[str]:
    """The moves of a run or a list. `before` moves have come already."""
    parts = GAP.split(text.strip(" \t\n").rstrip(",; "))
    gaps = [gap.strip() or ("\n" if "\n" in gap else gap[0]) for gap in parts[1::2]]
    moves: list[str] = []
    for at, field in enumerate(parts[::2]):
        if not RUN.fullmatch(field):
            rest = field.lstrip("0123456789")
            number, shown = before + len(moves) + len(field) - len(rest) + 1, rest or text.strip()
            raise GrammarError(f"move {number}: {shown[:20]!r} is not a column")
        moves += MOVE.findall(field)
        if at and (len(moves) > at + 1 or gaps[at - 1] != gaps[0]):
            raise could_be_more("".join(parts[2 * at :]))
    return moves


def numbered(parts: list[str]) -> list[str]:
    """`parts` has each number and then its moves."""
    moves: list[str] = []
    each = 0
    for turn, (number, text) in enumerate(zip(parts[::2], parts[1::2], strict=True), 1):
        found = listed(text, len(moves)) if text.strip(" \t\n") else []
        each = each or len(found)
        is_apart = len(found) == 1 or GAP.search(text.strip(" \t\n,;"))  # "1. 44" may be game 1
        is_even = len(moves) == each * (turn - 1) and 0 < len(found) <= each <= 2
        if number != str(turn) or not (is_even and is_apart):
            raise GrammarError("check the move numbers: 1, 2, 3, with one move after each or two")
        moves += found
    return moves


def split_moves(text: str) -> list[str]:
    """Each move as it is written: "4", "d" or "d1"."""
    if text in ("", "[]", "()"):
        return []
    if ROUNDED.fullmatch(text):
        raise GrammarError(
            "a spreadsheet has rounded this game, and its moves are lost; "
            "format the column as text and enter it again"
        )
    if text[0] + text[-1] in ("[]", "()"):
        text = text[1:-1].replace("\n", " ")  # a long list is printed over several lines
    elif len(text) > 1 and text[0] + text[-1] in ('""', "''"):
        text = text[1:-1]
    start, *parts = MOVE_NUMBER.split(text)
    moves = numbered(parts) if parts and not start else listed(text)
    for move in moves:
        if kind_of(move) != kind_of(moves[0]):
            raise could_be_more(move)
    return moves


def column_in(move: str, number: int, position: int, base: int, rules: BoardRules) -> int:
    legal = rules.legal_columns(position)

    def wrong(cause: str) -> NotationError:
        return NotationError(f"move {number}: {cause}")

    if move == "0" and base == 1:
        raise NotationError(
            f"move {number} is 0: columns count from 1; "
            "if yours count from 0, pass base=0 or --zero-based"
        )
    if not legal:
        raise wrong(f"the game ended with move {number - 1}")

    name, row = move[0], move[1:2]
    column = int(name) - base if "0" <= name <= "9" else LETTERS.find(name)
    if not 0 <= column < rules.columns:
        hint = "; for a wider one, pass --size or size=" * (0 <= column < LARGEST)
        raise wrong(f"there is no column {name} on the {rules.size} board{hint}")
    if column not in legal:
        raise wrong(f"column {name} is full")
    if row and int(row) != (lands := rules.landing_row(position, column) + 1):
        raise wrong(f"a disc in column {name} lands on {name}{lands}")
    return column


def checked_moves(moves: Iterable[str], base: int, size: Size = CLASSIC) -> Reading:
    columns: list[int] = []
    rules = rules_for(size)
    position, legal = rules.empty_position, rules.first_moves
    for move in moves:
        column = DIGITS_BY_BASE[base].get(move, -1)
        if column not in legal:  # a letter, a square or a mistake
            column = column_in(move, len(columns) + 1, position, base, rules)
        position, legal = rules.play_and_list(position, column)
        columns.append(column)
    return Reading(tuple(columns), position, legal, size)


def read_link(query: str, size: Size | None) -> Reading:
    """The position that a link opens on: its game or the variation being tried, up to `at`."""
    pairs = parse_qsl(re.sub("[?#]", "&", query), keep_blank_values=True)
    games = {moves for name, moves in pairs if name in ("pos", "moves")}
    tried, at = dict(pairs).get("try", ""), dict(pairs).get("at", "")
    if len(games) > 1:
        raise NotationError("there is more than one game in that")
    if not games and not tried:
        raise NotationError("that link has no game in it")
    if not re.fullmatch("[0-9]{0,2}", at):
        raise GrammarError(ONLY_THE_LINK)
    for name, value in pairs:
        size = agreed(value, size) if name == "size" else size
    size = size or CLASSIC
    game, line = (
        checked_moves(split_moves(tidy(moves)), 1, size).columns
        for moves in ("".join(games), tried)
    )
    line = game if game[: len(line)] == line else line
    shown = int(at or len(line))
    return checked_moves(map(str, line[:shown]), 0, size)._replace(ahead=line[shown:])


def read_game(text: str, base: int, size: Size | None) -> Reading:
    if text.isascii() and text.isdigit():
        return checked_moves(text, base, size or CLASSIC)
    if link := LINK.fullmatch(text.lower()):
        return read_link(link[1] or "", size)
    if "://" in text:
        raise GrammarError(ONLY_THE_LINK)
    return checked_moves(split_moves(text.lower()), base, size or CLASSIC)
