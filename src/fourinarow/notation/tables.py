"""Tables, with or without a header."""

import csv
import re
from collections.abc import Iterator

from . import tidy
from .columns import GAME_NAME, Row
from .lines import Lines
from .plain_text import begins_a_grid, cleaned, is_blank, next_line

SEPARATORS = "\t;,|"
WHOLE = re.compile(r"^(-?\d+)\.0+$")
MOVE_FIRST = re.compile(r"\W*(m|move|ply|turn)[ _]?0?[01]\b", re.IGNORECASE)
ID_FIRST = re.compile(r"(id|index|no) ", re.IGNORECASE)  # other words with spaces are a title


def split(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip().lower() for cell in cells]


def names_games(line: str, separator: str, wanted: str | None) -> bool:
    names = split(line, separator)
    is_named = len(names) > 1 and any(map(GAME_NAME.fullmatch, names))
    return is_named or (not (wanted or "0").isdigit() and str(wanted).lower() in names)


def separator_of_header(words: str, lines: Lines, wanted: str | None) -> str | None:
    """Words are a header if they name the games' column, or match the row below cell for cell."""
    for each in SEPARATORS + " " * bool(wanted or ID_FIRST.match(words)):
        if names_games(words, each, wanted):
            return each
    below = next_line(lines)
    if begins_a_grid(below, 1) or re.match(r"\s*1[.)]\s", below) or MOVE_FIRST.match(words):
        return None  # each position is spread over the cells, as in plain text
    for each in SEPARATORS:
        names = split(words, each)
        is_match = sum(map(bool, names)) > 1 and len(names) == len(split(below, each))
        is_data = len(names) < 42 and any(re.fullmatch(r"-?[\d.]+", name) for name in names)
        if is_match and not is_data and not names_games(below, each, wanted):
            return each
    return None


def separator_of_row(line: str, wanted: str | None) -> str | None:
    """With no header, a table shows by a game that is not in its first column."""
    for each in SEPARATORS + " " * bool(wanted):
        later = split(line, each)[1:]
        if later and (wanted or any(re.fullmatch("[0-7]{3,}", cell) for cell in later)):
            return each
    return None


def table_rows(lines: Lines, separator: str, header: list[str]) -> Iterator[Row]:
    names = [
        name if name and name not in header[:at] else str(at + 1) for at, name in enumerate(header)
    ]
    moves = next((at for at, name in enumerate(names) if GAME_NAME.fullmatch(name)), None)
    unpadded = (re.sub(r'(?<=\w") +(?=[\t;,|]|$)', "", line) for line in lines)
    reader = csv.reader(unpadded, delimiter=separator, skipinitialspace=True, strict=True)
    while line := lines.peek():
        number = lines.number
        if is_blank(cleaned(line.removeprefix("#") if re.match(r"#\d", line) else line)):
            next(lines)
            continue
        try:
            cells = [WHOLE.sub(r"\1", tidy(cell).strip()) for cell in next(reader)]
        except csv.Error as error:
            yield Row(number, {}, f"this row's quotes or size are wrong: {error}")
            continue
        while len(cells) > len(names) and not cells[-1]:
            cells.pop()
        if moves is not None and len(cells) > len(names):  # moves with unquoted separators
            end = moves + 1 + len(cells) - len(names)
            cells[moves:end] = [separator.join(cells[moves:end])]
        if [cell.lower() for cell in cells] != header:
            yield Row(number, {n: cell or None for n, cell in zip(names, cells, strict=False)})
