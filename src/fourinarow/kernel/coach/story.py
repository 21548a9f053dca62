"""The moments of a game that a review should show.

A set of moves is a word with a bit for each, from bit 0. The sets come from the reports' traits.
"""

from ..primitives import export, kernel
from ..solver.book import BOOK_DISCS

MOMENTS = (
    "opening",  # where the review starts
    "deciding",  # the loser's last real chance
    "earlier",  # the mistake that had lost the game before that
    "best",  # the winner's best move
    "missed",  # a win that the viewer passed by
)
OPENING, DECIDING, EARLIER, BEST_MOMENT, MISSED_MOMENT = range(5)

TRAITS_READ = (
    "fault",
    "fatal",
    "tactic",
    "oversight",
    "save",
    "slow",
)  # as `story_moment` takes them

BUILDUP_DISCS = 4
NONE = -1
FIRST_PLAYERS = 0x15555555555


@kernel
def latest(moves: int) -> int:
    index = NONE
    while moves:
        index, moves = index + 1, moves >> 1
    return index


@kernel
def moves_by(side: int, discs: int) -> int:
    """Both sides' for NONE."""
    return (1 << discs) - 1 & (-1 if side == NONE else FIRST_PLAYERS << side)


@kernel
def deciding(own: int, faults: int, fatal: int, tactics: int, oversights: int, slow: int) -> int:
    """Walk back through the winner's last run of threats, to the latest move that could stop it.

    Failing that, take the move just before which let the run be prepared. Failing that too, the
    game was lost slowly: take the mistake that lost it, or else any fault.
    """
    last = index = earliest = latest(own)
    while index >= 0:
        is_forced = tactics >> index + 1 & 1
        if faults >> index & 1 and (is_forced or index == last or oversights >> index & 1):
            return index
        index, earliest = index - 2 if is_forced else NONE, index
    lately = slow & own & (1 << earliest + 1) - 1
    if lately and latest(lately) >= earliest - BUILDUP_DISCS:
        return latest(lately)
    turning = latest(fatal & own)
    if turning >= BOOK_DISCS or (turning != NONE and faults >> turning & 1):
        return turning
    return latest(faults & own) if faults & own else turning


@export
def story_moment(
    moment: int,
    discs: int,
    loser: int,
    viewer: int,
    faults: int,
    fatal: int,
    tactics: int,
    oversights: int,
    saves: int,
    slow: int,
) -> int:
    """The index of a move, or NONE. `loser` and `viewer` are 0, 1 or NONE."""
    is_winners_view = loser != NONE and viewer == 1 - loser
    missed = latest(oversights & moves_by(viewer, discs))
    if loser == NONE:
        if moment == OPENING:
            return discs - 1 if missed == NONE else missed
        return missed if moment == MISSED_MOMENT else NONE

    lost, won = moves_by(loser, discs), moves_by(1 - loser, discs)
    decider = deciding(lost, faults, fatal, tactics, oversights, slow)
    best = last = latest(won)
    while best >= 2 and tactics >> best & 1 and tactics >> best - 2 & 1:
        best -= 2
    has_combination = best < last or (0 <= best < discs - 1 and tactics >> best & 1 != 0)
    if not has_combination and saves & won:
        best = latest(saves & won)

    if moment == OPENING:
        if is_winners_view or decider != NONE:
            return best if is_winners_view else decider
        return best if has_combination else latest(lost)
    if moment == EARLIER:
        is_later = decider != NONE and not fatal >> decider & 1
        return latest(fatal & lost & (1 << decider) - 1) if is_later else NONE
    if moment == MISSED_MOMENT:
        return latest(oversights & won) if viewer != loser else NONE
    return decider if moment == DECIDING else best
