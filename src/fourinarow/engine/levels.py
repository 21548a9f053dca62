"""The kernel's opponents."""

from ..kernel.sizes import CLASSIC, Size
from .loader import INT
from .rules import whole_number
from .sized import Sized

SEEDS = 2**32

_level_move = Sized("levels.choice", "level_move", INT, INT, INT)


def checked_seed(seed: int) -> int:
    seed = whole_number(seed, "the seed")
    if not 0 <= seed < SEEDS:
        raise ValueError(f"the seed must be from 0 to {SEEDS - 1}, not {seed}")
    return seed


def level_move(position: int, strategy: int, seed: int, size: Size = CLASSIC) -> int:
    return _level_move[size](position, strategy, checked_seed(seed))
