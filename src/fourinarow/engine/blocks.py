"""Have the kernel play and score many games in one call."""

from array import array
from collections.abc import Iterator

from ..kernel.solver.blocks import NO_SCORE
from .loader import INT, MEMORY, bind
from .memory import Block
from .rules import COLUMNS
from .searcher import Searcher, score_within

__all__ = ["NO_SCORE"]

_play_games = bind("solver.blocks", "play_games", MEMORY, INT, INT, MEMORY)
_play_each_column = bind("solver.blocks", "play_each_column", MEMORY, INT)
_score_block = bind("solver.blocks", "score_block", MEMORY, MEMORY, MEMORY, MEMORY, INT, INT, INT)


def positions_after(games: list[str], base: int) -> list[int]:
    """For each run of digits, the position that it reaches; ILLEGAL unless that is unfinished."""
    block = Block(len(games))
    _play_games(("\n".join(games) + "\n").encode(), len(games), ord("0") + base, block.argument)
    return block.words.tolist()


def scores_in_slices(
    searcher: Searcher, stops: int, positions: list[int], after_each_column: bool, limit: int
) -> Iterator[list[int]]:
    """The scores of whole positions, a slice of search at a time: none waits for a hard one.

    After a column that is full, the score is NO_SCORE.
    """
    each = COLUMNS if after_each_column else 1
    block, end = Block(len(positions) * each), len(positions) * each
    block.words[: len(positions)] = array("q", positions)
    if after_each_column:
        _play_each_column(block.argument, len(positions))
    given = found = 0
    while given < end:
        found = searcher.run(stops, None, _score_block, block.argument, found, end, limit)
        if (whole := found - found % each) > given:
            yield block.words[given:whole].tolist()
            given = whole
        if found < end:
            hard = block.words[found], -limit, limit
            block.words[found] = searcher.run(stops, None, score_within, *hard)
            found += 1
