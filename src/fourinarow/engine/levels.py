"""The kernel's opponents."""

from .loader import INT, bind
from .rules import whole_number

SEEDS = 2**32

_level_move = bind("levels.choice", "level_move", INT, INT, INT)


def checked_seed(seed: int) -> int:
    seed = whole_number(seed, "the seed")
    if not 0 <= seed < SEEDS:
        raise ValueError(f"the seed must be from 0 to {SEEDS - 1}, not {seed}")
    return seed


def level_move(position: int, strategy: int, seed: int) -> int:
    return _level_move(position, strategy, checked_seed(seed))
