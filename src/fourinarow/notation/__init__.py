"""Read a game or a position in whatever form a person has it. See docs/notation.md."""

import unicodedata
from typing import NamedTuple

from ..board import Board
from ..errors import NotationError
from .grids import read_grid
from .move_order import find_order
from .moves import read_moves

LONGEST_TEXT = 10_000


class Reading(NamedTuple):
    board: Board
    is_ordered: bool
    """False for a grid: the moves are then only one way of reaching it."""


def tidy(text: str) -> str:
    """Fold full-width and similar forms, and drop what draws nothing."""
    text = unicodedata.normalize("NFKC", text)
    return text.translate(dict.fromkeys(map(ord, "\ufeff\ufe0e\ufe0f\u200b\u200e\u200f")))


def read(text: str, base: int = 1, first: str | None = None, kind: type[Board] = Board) -> Reading:
    if not isinstance(text, str):
        raise TypeError(f"a position is read from text, not from {type(text).__name__}")
    if base not in (0, 1):
        raise ValueError(f"base must be 0 or 1, not {base!r}")
    if len(text) > LONGEST_TEXT:
        raise NotationError(f"that is far too long for a position: over {LONGEST_TEXT} characters")
    text = tidy(text)
    stacks = None if text.isdigit() and len(text) < 42 else read_grid(text, first and tidy(first))
    if stacks is None:
        return Reading(read_moves(text, base, kind()), is_ordered=True)
    return Reading(kind(find_order(stacks)), is_ordered=False)
