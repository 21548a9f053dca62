"""Read a position from text. `moves` has the grammar of a game, and `grids` that of a grid."""

from ..errors import GrammarError
from ..kernel.sizes import CLASSIC, Size
from .characters import tidy
from .grids import rows_in, stacks_of
from .move_order import find_order
from .moves import Reading, checked_moves, read_game

LONGEST_TEXT = 10_000


def read(text: str, base: int = 1, first: str | None = None, size: Size | None = None) -> Reading:
    if not isinstance(text, str):
        raise TypeError(f"a position is read from text, not from {type(text).__name__}")
    if base not in (0, 1):
        raise ValueError(f"base must be 0 or 1, not {base!r}")
    if len(text) > LONGEST_TEXT:
        raise GrammarError(f"that is far too long for a position: over {LONGEST_TEXT} characters")
    text = tidy(text)
    if rows := rows_in(text, size or CLASSIC):
        size = size or CLASSIC
        order = find_order(stacks_of(rows, first and tidy(first)), size)
        return checked_moves(map(str, order), 0, size)._replace(is_ordered=False)
    return read_game(text, base, size)
