"""A game under review, as the words of a caller's block: some facts, and a report on each move."""

from ..primitives import Memory, kernel, words_from
from ..rules.bitboard import mover_in, occupied_in, threats
from ..sizes import MOST_CELLS
from .card import NONE
from .marks import landing
from .report import COLUMN, POSITION, REPORT_WORDS

FIELDS = (
    "discs",
    "start",  # the discs that were there before the players took over, and have no reports
    "viewer",  # the side of whoever is reading, or NONE
    "quitter",  # the side that lost with no four on the board, or NONE
    "how",  # one of QUITS
)
DISCS, START, VIEWER, QUITTER, HOW = range(len(FIELDS))
QUITS = ("resignation", "time", "removal", "absence")

# The story, which `story.tell_story` writes: how many moments, and each one's kind and move.
MOST_MOMENTS = 4
MOMENTS = len(FIELDS)
KINDS = MOMENTS + 1
MOVES = KINDS + MOST_MOMENTS

REPORTS = MOVES + MOST_MOMENTS
GAME_WORDS = REPORTS + MOST_CELLS * REPORT_WORDS


@kernel
def report_at(game: Memory, index: int) -> Memory:
    return words_from(game, REPORTS + index * REPORT_WORDS)


@kernel
def winner_of(game: Memory) -> int:
    """The side that made four, or NONE. The last move must have its report."""
    last = report_at(game, game[DISCS] - 1)
    mover, occupied = mover_in(last[POSITION]), occupied_in(last[POSITION])
    return (
        game[DISCS] - 1 & 1 if landing(occupied, last[COLUMN]) & threats(mover, occupied) else NONE
    )
