"""Have the kernel play and score many games in one call."""

from collections.abc import Iterator

from ..kernel.sizes import CLASSIC, Size
from ..kernel.solver.blocks import NO_SCORE
from .loader import INT, MEMORY
from .memory import WORD_BYTES, Block, block_of
from .searcher import Searcher, score_within
from .sized import Sized

__all__ = ["NO_SCORE"]

_play_games = Sized("solver.blocks", "play_games", MEMORY, INT, INT, MEMORY)
_play_each_column = Sized("solver.blocks", "play_each_column", MEMORY, INT)
_score_block = Sized("solver.blocks", "score_block", MEMORY, MEMORY, MEMORY, MEMORY, INT, INT, INT)


def positions_after(games: list[str], base: int, size: Size = CLASSIC) -> list[int]:
    """For each run of digits, the position that it reaches; ILLEGAL unless that is unfinished."""
    block, lines = Block(len(games), size=size), ("\n".join(games) + "\n").encode()
    text = Block(len(lines) // WORD_BYTES + 1)
    text.bytes[: len(lines)] = lines
    _play_games[size](text.argument, len(games), ord("0") + base, block.argument)
    return list(block.words)


def scores_in_slices(
    searcher: Searcher,
    stops: int,
    positions: list[int],
    after_each_column: bool,
    limit: int,
    size: Size = CLASSIC,
) -> Iterator[list[int]]:
    """The scores of whole positions, a slice of search at a time: none waits for a hard one.

    After a column that is full, the score is NO_SCORE.
    """
    each = size.columns if after_each_column else 1
    end = len(positions) * each
    block = block_of(positions, size, end)
    if after_each_column:
        _play_each_column[size](block.argument, len(positions))
    given = found = 0
    while given < end:
        found = searcher.run(stops, None, _score_block[size], block.argument, found, end, limit)
        if (whole := found - found % each) > given:
            yield list(block.words[given:whole])
            given = whole
        if found < end:
            hard = block.words[found], -limit, limit
            block.words[found] = searcher.run(stops, None, score_within[size], *hard)
            found += 1
