"""Trying a move again: the task, its hints, and the answer to each try."""

from ..primitives import Memory, export, kernel
from ..rules.bitboard import occupied_in
from ..rules.scores import UNKNOWN
from .card import (
    BAD_NEWS,
    CAPTION,
    GOOD_NEWS,
    HEADING,
    IS_DONE,
    IS_SLIP,
    TONE,
    clear,
    say,
    say_with,
    title,
)
from .marks import has_marks, landing, ring
from .phrases import FAULT_MENDED, FAULT_TASK, Say
from .report import (
    BETTER,
    COLUMN,
    DELAYS,
    FAULT,
    IS_AT_FAULT,
    IS_FAULT,
    IS_OVERSIGHT,
    IS_TACTIC,
    KEEPS,
    MENDS,
    MISTAKE,
    NEEDED,
    POSITION,
    SCORE,
    VERDICT,
    has,
)
from .showing import mark_after, mark_before, mover_of, say_reason


@export
def task_card(played: Memory, hints: int, card: Memory) -> int:
    """One hint marks what matters, if anything can be marked. The next rings a move."""
    side = mover_of(played)
    clear(card)
    title(card, CAPTION, Say.WHOSE_MOVE, side)
    title(card, HEADING, Say.FIND_BETTER, side)
    if hints:
        mark_before(card, played, False)
    if hints > 1 or (hints and not has_marks(card)):
        say_with(card, Say.PLAY_COLUMN, side, played[BETTER], 0)
        ring(card, landing(occupied_in(played[POSITION]), played[BETTER]))
        return 0
    if hints:
        title(card, HEADING, Say.LOOK_HERE, side)
    if played[FAULT]:
        say(card, FAULT_TASK + played[FAULT], side)
    else:
        say(card, Say.ANY_BETTER, side)
    return 0


@kernel
def praise(card: Memory, played: Memory, tried: Memory, is_mend: bool) -> None:
    side, score = mover_of(played), tried[SCORE]
    is_lost = UNKNOWN < score < 0
    title(card, HEADING, Say.BETTER, side)
    card[TONE], card[IS_DONE] = GOOD_NEWS, 1
    if has(tried, IS_TACTIC) and not has(tried, IS_AT_FAULT):
        say_reason(card, tried)
        mark_after(card, tried, side)
    elif is_mend and has(played, IS_FAULT) and not has(played, IS_OVERSIGHT):
        say(card, FAULT_MENDED + played[FAULT], side)
    elif is_lost:
        say(card, Say.LASTS_LONGER, side)
    elif score != UNKNOWN:
        say(card, Say.STILL_WINNING if score else Say.STILL_IN_IT, side)
    if tried[VERDICT] == MISTAKE or has(tried, IS_AT_FAULT):
        say(card, Say.BETTER_STILL, side)
    elif is_lost:
        say(card, Say.STILL_AHEAD, side)


@export
def try_card(played: Memory, tried: Memory, card: Memory) -> int:
    """The card is for the board with the try on it.

    Both reports are on one position, and either both have scores or neither has.
    """
    side, column = mover_of(played), 1 << tried[COLUMN]
    is_mend = played[MENDS] & column != 0
    is_gain = is_mend if played[SCORE] == UNKNOWN else tried[SCORE] > played[SCORE]
    clear(card)
    if played[DELAYS] & column and not has(tried, IS_TACTIC):
        # It will do only where the coach has nothing better to offer.
        is_done = is_gain and played[DELAYS] >> played[BETTER] & 1 and played[KEEPS] & column
        title(card, HEADING, Say.BUYS_TIME if is_done else Say.NOT_YET, side)
        say(card, Say.ONLY_DELAYS, side)
        card[IS_DONE] = 1 if is_done else 0
    elif is_gain and (is_mend or tried[SCORE] >= played[NEEDED]):
        praise(card, played, tried, is_mend)
    else:
        title(card, HEADING, Say.NOT_THAT, side)
        card[TONE], card[IS_SLIP] = BAD_NEWS, 1
        if has(tried, IS_AT_FAULT):
            say_reason(card, tried)
            mark_after(card, tried, side)
        else:
            say(card, Say.TRY_ANOTHER, side)
    return 0
