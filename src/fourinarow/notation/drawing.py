"""A board as a picture, for notebooks."""

from collections.abc import Collection

from ..engine.rules import Cell

CELL = 40
FILLS = ("#dfe7f6", "#ee3b3b", "#ffc01f")  # empty, then each player


def as_svg(rows: list[list[int]], winning: Collection[Cell]) -> str:
    """`rows` are from the top, of 0 for empty, 1 and 2. The first player's discs carry a ring."""
    columns = len(rows[0])
    width, height = columns * CELL, len(rows) * CELL + CELL // 2
    parts = [f'<rect width="{width}" height="{height}" rx="10" fill="#2463e0"/>']
    for column in range(columns):
        x = column * CELL + CELL // 2
        parts.append(f'<text x="{x}" y="{height - 6}" fill="#fff">{column + 1}</text>')
        for index, row in enumerate(rows):
            at = f'cx="{x}" cy="{index * CELL + CELL // 2}"'
            lit = ' stroke="#fff" stroke-width="4"' * ((column, len(rows) - 1 - index) in winning)
            parts.append(f'<circle {at} r="16" fill="{FILLS[row[column]]}"{lit}/>')
            if row[column] == 1:
                parts.append(f'<circle {at} r="6" fill="none" stroke="#ffd9d6" stroke-width="2"/>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img" '
        'aria-label="A Four in a Row board" font-family="sans-serif" font-size="13" '
        f'text-anchor="middle">{"".join(parts)}</svg>'
    )
