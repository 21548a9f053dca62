"""Read a position from text. `moves` has the grammar of a game, and `grids` that of a grid."""

from ..errors import GrammarError, NotationError
from ..kernel.sizes import CLASSIC, Size
from .characters import tidy
from .grids import rows_in, sizes_of_grid, stacks_of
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
    board = size or CLASSIC
    try:
        if not (rows := rows_in(text, board)):
            return read_game(text, base, size)
        stacks = stacks_of(rows, first and tidy(first))
    except NotationError as error:
        if (sizes := sizes_of_grid(text)) and board not in sizes:
            shape = f"the {board} board has {board.rows} rows of {board.columns} cells"
            is_as_wide = isinstance(error, GrammarError) and sizes[0].columns == board.columns
            cause = error if is_as_wide else shape
            ways = " or ".join(f"--size {each}" for each in sizes)
            raise GrammarError(f"{cause}; to read this grid, pass {ways} (or size=)") from None
        raise
    return checked_moves(map(str, find_order(stacks, board)), 0, board)._replace(is_ordered=False)
