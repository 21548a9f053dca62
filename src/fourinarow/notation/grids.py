"""Pictures of a position: text and emoji grids, Kaggle's list, nested lists and UCI rows."""

import re
from collections import Counter

from ..engine.rules import COLUMNS, ROWS
from ..errors import NotationError
from .moves import COMMENT, LETTERS

Rows = list[list[str]]
"""Symbols, top row first."""

Stacks = list[list[int]]
"""For each column, from the bottom, whose each disc is: 0 for the first player's, or 1."""

FORMS = (
    "These are read: moves (4453, ddec, d1 d2 e1 c1), links, grids and lists of 42 cells, "
    "in text, CSV, JSON or JSON Lines, and Kaggle's episodes."
)
EMPTY = set(" ._-0*·•□○⚪⬜➕")
NUMBERS = {"0", "1", "2", "-1"}
# Where two symbols have as many discs as each other, custom says that the earlier one began.
CUSTOMS = (("X", "O"), ("R", "Y"), ("R", "A"), ("1", "2"), ("1", "-1"), ("🔴", "🟡"), ("❌", "⭕"))

BARS = re.compile(r"[|│┃║]")
BORDER = re.compile(r"[-=+_|\s\u2500-\u257f]+")
LISTED = re.compile(r"\[([^\[\]]*)\]")
WHOLE = re.compile(r"(?<=\d)\.0*(?i:e\+00)?(?![\deE])")  # as NumPy prints a float
ITEM = re.compile(r"[^\s,;\"'\[\]()]+")


def cells_in(line: str) -> list[str] | None:
    """The seven symbols of a line, if it could be a row of a grid."""
    line = COMMENT.sub("", line).upper()
    splits = [BARS.split(line)[1:-1], *(line.split(separator) for separator in ",;\t")]
    items = ITEM.findall(WHOLE.sub("", BARS.sub(" ", line)))
    if len(items) in (2, COLUMNS + 1) and items[0].isdigit() and not items[1].isdigit():
        items.pop(0)  # the row's number
    for split in (items, list("".join(items)) if len(items) == 1 else [], *splits):
        if len(split) != COLUMNS:
            continue
        cells = [cell.strip().strip('"') or " " for cell in split]
        if all(len(cell) == 1 or cell == "-1" for cell in cells):
            symbols = set(cells)
            is_moves = any(symbol in "3456789" for symbol in symbols) or symbols <= set("ABCDEFG")
            return None if is_moves or len(symbols - EMPTY) > 3 else cells
    return None


def listed_rows(text: str) -> Rows | None:
    """A board as 42 values: by rows from the top, or for UCI by columns from the bottom."""
    lists = [ITEM.findall(WHOLE.sub("", inner)) for inner in LISTED.findall(text)]
    values = [value.upper() for each in lists or [ITEM.findall(text)] for value in each]
    if len(values) == 1:
        values = list(values[0])
    cells, label = values[: ROWS * COLUMNS], values[ROWS * COLUMNS :]
    if len(label) > 1 and set(values) <= NUMBERS:
        raise NotationError(f"that has {len(values)} cells where a board has {len(cells)}. {FORMS}")
    if len(cells) < ROWS * COLUMNS or len(label) > 1:
        return None
    if "B" in cells and set(cells) <= set("XOB"):
        cells = ["." if cell == "B" else cell for cell in cells]
        return [cells[row::ROWS] for row in reversed(range(ROWS))]
    if not (set(cells) <= NUMBERS or set(cells) <= EMPTY | set("XO")):
        return None
    if len(lists) > 1 and any(len(each) != COLUMNS for each in lists):
        raise NotationError(f"a nested list needs {ROWS} rows of {COLUMNS}, top row first")
    return [cells[row * COLUMNS : (row + 1) * COLUMNS] for row in range(ROWS)]


def drawn_rows(text: str) -> Rows | None:
    found = [(line, cells) for line in text.splitlines() if (cells := cells_in(line))]
    if len(found) > ROWS:
        found = [(line, cells) for line, cells in found if not BORDER.fullmatch(line)] or found
    rows = [cells for _, cells in found]
    symbols = {cell for row in rows for cell in row}
    if not rows or (len(rows) == 1 and not symbols & (EMPTY - {"0"} | set("XO"))):
        return None
    if len(rows) != ROWS:
        have = f"{len(rows)} row{'' if len(rows) == 1 else 's'}"
        raise NotationError(f"the grid has {have} where {ROWS} are needed, of {COLUMNS} cells each")
    return rows


def who_began(counts: Counter[str], first: str | None) -> str:
    (more, most), (fewer, fewest) = [*counts.most_common(), ("", 0), ("", 0)][:2]
    if most > fewest + 1:
        have = f"{more} has {most} discs and {fewer or 'the other side'} has {fewest}"
        raise NotationError(f"{have}, but the players take turns")
    if first and counts:
        if counts[first.upper()] != most:
            raise NotationError(f"{first} cannot have begun: {more} has more discs")
        return first.upper()
    if most > fewest or not counts:
        return more
    for custom in CUSTOMS:
        if set(custom) == {more, fewer}:
            return custom[0]
    raise NotationError(
        f"cannot tell who began, since {more} and {fewer} have as many discs as each other; "
        f"say which with first={more!r} or --first {more}"
    )


def stacks_of(rows: Rows, first: str | None = None) -> Stacks:
    symbols = [cell for row in rows for cell in row]
    empty = EMPTY - {"○"} if "●" in symbols and len(set(symbols)) == 3 else EMPTY
    counts = Counter(cell for cell in symbols if cell not in empty)
    if len(counts) == 3 and counts.total() == ROWS * COLUMNS:  # an unusual symbol for "empty"
        del counts[Counter(rows[0]).most_common(1)[0][0]]
    if len(counts) > 2:
        raise NotationError(f"the grid has more than two kinds of disc: {' '.join(counts)}")

    columns = [[row[column] for row in reversed(rows)] for column in range(COLUMNS)]
    for letter, cells in zip(LETTERS, columns, strict=True):
        for row in range(1, ROWS):
            if cells[row] in counts and cells[row - 1] not in counts:
                hint = "" if counts.keys() & rows[-1] else "; a grid's top row comes first"
                raise NotationError(f"the disc on {letter}{row + 1} has nothing under it{hint}")
    began = who_began(counts, first)
    return [[int(cell != began) for cell in cells if cell in counts] for cells in columns]


def read_grid(text: str, first: str | None) -> Stacks | None:
    """None if the text is no picture of a position."""
    rows = listed_rows(text) or drawn_rows(text)
    return stacks_of(rows, first) if rows else None
