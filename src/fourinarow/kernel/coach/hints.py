"""A hint's two cards: what to look for, and then where to play."""

from ..primitives import Memory, export, popcount
from ..rules.bitboard import occupied_in
from ..rules.scores import moves_to_win
from .card import clear, say, say_with
from .marks import landing, ring
from .phrases import NUDGE, WHY, Say
from .report import (
    COLUMN,
    HOPELESS,
    IDEA,
    LABEL,
    MOOD,
    NO_IDEA,
    POSITION,
    SCORE,
    TOO_DEEP,
    reason_of,
)
from .showing import mark_before, mover_of

NEAREST_WIN, FURTHEST_WIN = 2, 6
"""A win this many moves away is announced. One further off is no help to a person."""


@export
def hint_card(report: Memory, is_answer: int, card: Memory) -> int:
    """`report` is from `verdicts.hint`."""
    side, occupied = mover_of(report), occupied_in(report[POSITION])
    clear(card)
    mark_before(card, report, is_answer != 0)
    if is_answer and report[LABEL] == TOO_DEEP:  # A ring is a promise.
        say_with(card, Say.TRY_COLUMN, side, report[COLUMN], 0)
        if report[IDEA] != NO_IDEA:
            say(card, WHY + reason_of(report), side)
        return 0
    if is_answer:
        say_with(card, Say.PLAY_COLUMN, side, report[COLUMN], 0)
        say(card, WHY + reason_of(report), side)
        if report[MOOD] != HOPELESS:
            ring(card, landing(occupied, report[COLUMN]))
        return 0
    moves = moves_to_win(popcount(occupied), report[SCORE])
    if report[SCORE] > 0 and NEAREST_WIN <= moves <= FURTHEST_WIN:
        say_with(card, Say.WIN_AHEAD, side, 0, moves)
    say(card, NUDGE + reason_of(report), side)
    return 0


@export
def pointing_card(report: Memory, card: Memory) -> int:
    """The answer, for a child who cannot read it. So it has a ring even where none is promised."""
    hint_card(report, 1, card)
    ring(card, landing(occupied_in(report[POSITION]), report[COLUMN]))
    return 0
