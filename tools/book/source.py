"""Read the 12-disc scores that Markus Thill computed, from the bitbully-databases package.

A record is five bytes. Four are a position, most significant bit first: for each column its discs
from the bottom (10 for the first player, 11 for the second) and then a 0. The fifth is signed:
100 minus the discs until the game ends, positive if the first player wins, or 0 for a draw.
"""

from importlib.resources import files

import numpy as np

from fourinarow.kernel.rules.scores import win_on
from fourinarow.kernel.shape import ACROSS, BOTTOM_ROW, COLUMNS
from fourinarow.kernel.solver.book import BOOK_DISCS


def scored_positions() -> list[tuple[int, int]]:
    """Position words with their scores."""
    data = (files("bitbully_databases") / "assets/book_12ply_distances.dat").read_bytes()
    records = np.frombuffer(data, np.dtype([("code", ">u4"), ("value", "i1")]))
    code, value = records["code"].astype(np.int64), records["value"].astype(np.int64)

    positions = np.full(len(records), BOTTOM_ROW)
    column, row = np.zeros_like(code), np.zeros_like(code)
    for _ in range(BOOK_DISCS + COLUMNS):
        is_disc, is_first = code >> 31 & 1, ~code >> 30 & 1
        # A cell counts once for being occupied, and again for being the mover's.
        positions += is_disc * (1 + is_first) << column * ACROSS + row
        code <<= 1 + is_disc
        column, row = column + 1 - is_disc, (row + 1) * is_disc

    wins = np.array([win_on(BOOK_DISCS + 100 - size) for size in range(101)])
    scores = np.sign(value) * wins[np.abs(value)]
    return list(zip(positions.tolist(), scores.tolist(), strict=True))
