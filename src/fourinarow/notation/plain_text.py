"""Plain text: a position to a line, or to the lines of a grid, a list or a numbered game."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from ..engine.rules import ROWS
from . import LONGEST_TEXT, tidy
from .grids import BORDER, NUMBERS, cells_in
from .lines import Lines, Record
from .moves import COMMENT

Taken = TypeVar("Taken")
Shortcut = Callable[[str, int], tuple[int, Taken] | None]
"""A quicker reader. Between records it is offered the whole lines that have arrived, and the
number of the first. It returns the length of those that it took from the front and what it made of
them, or None. It must leave a legend, a grid's row, and a line of one move and a number: their
meaning depends on the lines around them."""

NOTHING = re.compile(r"[\s,;\"\x1a]*|\s*(//|```|% ).*|sep=.|(?i:@(relation|attribute|data)\b.*)")
LEGENDS = ("1234567", "0123456", "abcdefg")
LIST_ITEMS = re.compile(r"(?!.*\d\d)[^\[]*|\s*\[.*")  # what may follow a bracket that is still open
FIRST_TURN = re.compile(r"\W*1([.)]|\W+[a-gA-G]\d)")
# A number, then one or two moves: more would make it a game in a numbered list.
LATER_TURN = re.compile(
    r"\W*(?!1\D)\d\d?((\W+[a-g]\d?\b){1,2}(?!\W+[a-g]\d?\b)|[.)](\s+\d\b,?){1,2}\s*(\d+[.)]|$))",
    re.IGNORECASE,
)
# A game's number in a list, or the score in the cell after groups of moves.
NOT_MOVES = re.compile(r"^\s*\d+[.):]\s+(?=\d{3})|(?<=\d \d{3})[,;\t]\d\d?\s*$")
ONLY_A_SCORE = re.compile(r"[,;][-+]?\d\d?\W*")
SCORED = re.compile(r"\W*(\w+)[\s,;\"]+-?\d+\W*")


def cleaned(line: str) -> str:
    line = re.sub("^#(?=[,;])", "no", line.removesuffix("\n"))  # a header, and no comment
    if "_circle:" in line:  # emoji, as a chat copies them
        from rich.emoji import Emoji

        line = Emoji.replace(line)
    return line if len(line) > LONGEST_TEXT else COMMENT.sub("", tidy(line))


def is_blank(line: str) -> bool:
    return bool(NOTHING.fullmatch(line) or (BORDER.fullmatch(line) and not cells_in(line)))


def is_legend(line: str) -> bool:
    return re.sub(r"\W", "", line).lower() in LEGENDS


def next_line(lines: Lines) -> str:
    """Pass over blank lines, and show the one after them; empty at the end."""
    while lines.peek() and is_blank(cleaned(lines.peek())):
        next(lines)
    return cleaned(lines.peek())


def begins_a_grid(line: str, base: int) -> bool:
    cells = cells_in(line)
    if cells and set(cells) <= NUMBERS:  # which may be moves, unless they cannot be
        return "-1" in cells or set(cells) == {"0"} or ("0" in cells and base == 1)
    return cells is not None


def with_its_other_lines(text: str, lines: Lines, base: int) -> str:
    def add() -> str:
        return f"{text}\n{cleaned(next(lines))}"

    if text.count("[") > text.count("]"):
        while text.count("[") > text.count("]") and len(text) <= LONGEST_TEXT:
            if not (lines.peek() and LIST_ITEMS.fullmatch(cleaned(lines.peek()))):
                break
            text = add()
    elif begins_a_grid(text, base):
        while text.count("\n") < ROWS - 1 and (line := cleaned(lines.peek())):
            if cells_in(line):
                text = add()
            elif not (BORDER.fullmatch(line) and next(lines)):
                break
    elif FIRST_TURN.match(text):
        while len(text) <= LONGEST_TEXT and lines.has_more():
            if not LATER_TURN.match(next_line(lines)):
                break
            text = add()
    return text


def text_records(
    lines: Lines, base: int, shortcut: Shortcut[Taken] | None
) -> Iterator[Record | Taken]:
    has_scores = is_under_grid = False
    while line := next_line(lines):
        if shortcut and (taken := shortcut(block := lines.whole_lines(), lines.number)):
            lines.skip(taken[0])
            last = block[block.rfind("\n", 0, taken[0] - 1) + 1 : taken[0]]
            has_scores, is_under_grid = bool(SCORED.fullmatch(last)), False
            yield taken[1]
            continue
        number, line = lines.number, cleaned(next(lines))
        if is_legend(line):  # or a game, if no grid is next to it
            may_look = lines.has_more() or not line.isalnum()
            if is_under_grid or (may_look and begins_a_grid(next_line(lines), base)):
                continue
        if ONLY_A_SCORE.fullmatch(line):
            yield Record(number, "", "the cell for the moves is empty")
            continue
        text = with_its_other_lines(NOT_MOVES.sub("", line), lines, base)
        # "4 1" is two moves, except among lines that are all moves and then a score.
        is_under_grid, scored = "\n" in text, SCORED.fullmatch(text)
        has_scores = bool(scored and (len(scored[1]) > 1 or has_scores))
        yield Record(number, scored[1] if scored and has_scores and len(scored[1]) == 1 else text)
