"""Read a game or a position in whatever form a person has it. See docs/program/commands.md."""

import unicodedata

from ..digits import ascii_digits
from ..errors import NotationError
from .grids import read_grid
from .move_order import find_order
from .moves import Reading, checked_moves, read_moves

LONGEST_TEXT = 10_000
VARIATION_SELECTORS = "\ufe0e\ufe0f"


def tidy(text: str) -> str:
    """Fold full-width forms and other scripts' digits, and drop what draws nothing."""
    if text.isascii():
        return text
    return "".join(
        each
        for each in ascii_digits(unicodedata.normalize("NFKC", text))
        if unicodedata.category(each) != "Cf" and each not in VARIATION_SELECTORS
    )


def read(text: str, base: int = 1, first: str | None = None) -> Reading:
    if not isinstance(text, str):
        raise TypeError(f"a position is read from text, not from {type(text).__name__}")
    if base not in (0, 1):
        raise ValueError(f"base must be 0 or 1, not {base!r}")
    if len(text) > LONGEST_TEXT:
        raise NotationError(f"that is far too long for a position: over {LONGEST_TEXT} characters")
    text = tidy(text)
    stacks = None if text.isdigit() and len(text) < 42 else read_grid(text, first and tidy(first))
    if stacks is None:
        return read_moves(text, base)
    return checked_moves(map(str, find_order(stacks)), 0)._replace(is_ordered=False)
