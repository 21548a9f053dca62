"""The grammar of a grid.

    grid    = drawing | a number for each cell, by rows from the top | a UCI row
    drawing = [title] the rows from the top, among any borders and legends
    row     = a symbol for each column: together, apart, between bars, or as a list in brackets

Its symbols are one for an empty cell and two for discs.
"""

import re
from collections import Counter
from contextlib import suppress

from ..errors import GrammarError, NotationError
from ..kernel.sizes import SIZES, SMALLEST, Size
from .moves import LETTERS

Rows = list[list[str]]
"""Symbols, top row first."""

Stacks = list[list[int]]
"""For each column, from the bottom, whose each disc is: 0 for the first player's, or 1."""

EMPTY = " ._-·•*0➕□⬜⚪○⬛⚫"  # The first of these that a grid has is its empty cell.
MOST_LINES = 40  # of a drawing, with a border between each two rows
NUMBERS = {"0", "1", "2", "-1"}
# Where two symbols have as many discs as each other, custom says that the earlier one began.
CUSTOMS = (("X", "O"), ("R", "Y"), ("R", "A"), ("1", "2"), ("1", "-1"), ("🔴", "🟡"), ("❌", "⭕"))

BAR = re.compile("[│┃║]")
FRAMED = re.compile(r"(?:[1-9] ?)?\|(.*)\||\[+([^\[\]]*)\]+,?")
APART = re.compile(r"\s*[|,;]\s*|\s+")
SYMBOL = re.compile(r"-1|[^3-9|,;\[\]]")
BORDER = re.compile(r"[-=+_|\[\]\s\u2500-\u257f]*")
LEGENDS = ("123456789", "012345678", LETTERS.upper())
TITLE = re.compile(r"(?![XO\W]*$)[^\W\d]{2}.*")
FLOAT = re.compile(r"(?<=\d)\.0*(?=[\s,\]]|$)")  # as NumPy prints one


def readings_of(line: str) -> list[list[str]]:
    """Each way of parting a line into symbols."""
    line = BAR.sub("|", line.strip().upper())
    if framed := FRAMED.fullmatch(line):
        line = framed[1] or FLOAT.sub("", framed[2] or "")
    together = list(line) if framed or " " not in line else []  # "11 0" is a game and a score
    splits = APART.split(line.strip()), re.split("[|,;]", line), together
    readings = ([cell.strip() or " " for cell in split] for split in splits)
    return [row for row in readings if len(set(row)) <= 3 and all(map(SYMBOL.fullmatch, set(row)))]


def cells_in(line: str, size: Size) -> list[str]:
    """The symbols of a grid's row, or none if the line is no row."""
    for cells in readings_of(line):
        if len(cells) == size.columns:
            return [] if set(cells) <= set(LETTERS[: size.columns].upper()) else cells
    return []


def is_frame(line: str, size: Size) -> bool:
    legends = [legend[: size.columns] for legend in LEGENDS]
    return bool(BORDER.fullmatch(line)) or re.sub(r"\W", "", line) in legends


def is_title(line: str, size: Size) -> bool:
    """It begins with a word, and has a letter that is no column's."""
    letters = set(re.findall(r"[^\W\d]", line.lower()))
    return bool(TITLE.fullmatch(line.upper()) and letters - set(LETTERS[: size.columns]))


def items_of(text: str) -> list[str]:
    return APART.split(FLOAT.sub("", text).removeprefix("[").removesuffix("]").strip())


def listed_rows(text: str, size: Size) -> Rows:
    """A board written as one list of its cells."""
    if re.fullmatch(rf"[012XOB._-]{{{size.cells}}}", text):
        raise GrammarError(
            f"{size.cells} cells with nothing between them could be in row order or in column "
            f"order; write {size.rows} lines of {size.columns}"
        )
    cells = items_of(text)
    if (
        len(cells) in (size.cells, size.cells + 1)
        and "B" in cells
        and set(cells[: size.cells]) <= set("XOB")
    ):
        cells = [cell.replace("B", ".") for cell in cells[: size.cells]]  # UCI's, less its label
        return [cells[row :: size.rows] for row in reversed(range(size.rows))]
    could_be_moves = len(cells) <= 3 * size.rows  # in the columns 0, 1 and 2
    if could_be_moves or len(cells) < size.cells - size.columns or not set(cells) <= NUMBERS:
        return []
    if len(cells) != size.cells:
        raise GrammarError(f"that has {len(cells)} cells where a board has {size.cells}")
    return [cells[at : at + size.columns] for at in range(0, size.cells, size.columns)]


def drawn_rows(text: str, size: Size) -> Rows:
    if is_nested := re.match(r"\[\s*\[", text):
        text = re.sub(r"(?<=\])[ ,]*(?=\[)", "\n", " ".join(text.split()))
        text = re.sub(r"(?<=\[) (?=\[)|(?<=\]) (?=\])", "", text)
    lines = [(line.strip(), cells_in(line, size)) for line in text.split("\n")]
    if sum(bool(cells) for _, cells in lines) < 2 and not is_nested:
        return []
    # A line of dashes is a row only in a grid whose empty cell is a dash.
    drawn = {cell for line, cells in lines if not BORDER.fullmatch(line) for cell in cells}
    rows = []
    for at, (line, cells) in enumerate(lines):
        if cells and (not drawn or set(cells) <= drawn):
            rows.append(cells)
        elif not (is_frame(line, size) or (at == 0 and is_title(line, size))):
            shape = f"a grid has {size.rows} rows of {size.columns} cells, of up to three kinds"
            raise GrammarError(f"{line[:30]!r} is not a row: {shape}")
    if len(rows) != size.rows:
        raise GrammarError(f"the grid has {len(rows)} rows where {size.rows} are needed")
    return rows


def rows_in(text: str, size: Size) -> Rows:
    """None, if the text does not set out to be a grid."""
    if len(text) < size.cells and "\n" not in text:
        return []
    return drawn_rows(text.upper(), size) or listed_rows(text.upper(), size)


def sizes_of_grid(text: str) -> list[Size]:
    """Those at which the text has the shape of a grid. A list of cells may fit several."""
    if len(text) < SMALLEST**2:
        return []
    items = len(items_of(text))
    lines = re.findall(r"\[[^\[\]]*\]", text) or text.split("\n")
    widths = Counter(len(row) for line in lines[:MOST_LINES] for row in readings_of(line))
    sizes = []
    for size in SIZES.values():
        if widths[size.columns] >= size.rows or items - size.cells in (0, 1):
            with suppress(GrammarError):
                sizes += [size] if rows_in(text, size) else []
    return sizes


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
    counts = Counter(cell for row in rows for cell in row)
    del counts[next((symbol for symbol in EMPTY if symbol in counts), "")]
    if len(counts) > 2:
        kinds = f"{' '.join(counts)}; write an empty cell as a full stop"
        raise NotationError(f"the grid has more than two kinds of disc: {kinds}")

    columns = [[row[column] for row in reversed(rows)] for column in range(len(rows[0]))]
    for letter, cells in zip(LETTERS, columns, strict=False):
        for row in range(1, len(rows)):
            if cells[row] in counts and cells[row - 1] not in counts:
                hint = "" if counts.keys() & rows[-1] else "; a grid's top row comes first"
                raise NotationError(f"the disc on {letter}{row + 1} has nothing under it{hint}")
    began = who_began(counts, first)
    return [[int(cell != began) for cell in cells if cell in counts] for cells in columns]
