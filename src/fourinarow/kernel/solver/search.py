"""The exact search. It asks one question: does the side to move reach a target score?"""

from ..primitives import Memory, kernel, popcount
from ..rules.bitboard import has_several, lowest_cell, playable_cells, safe_cells, threats
from ..rules.scores import DRAW, UNKNOWN, win_on
from ..shape import BEST, CELLS
from .follow_up import follow_up_score
from .ordering import promise
from .table import bound_in, claim, expect, is_claimed, key_of, recall, remember, settles
from .workspace import (
    CELL,
    HAS_COMPANY,
    KEY,
    LAST_PREVIEWED,
    LAST_REMEMBERED,
    MOVE_WORDS,
    MOVES,
    NODES,
    RANK,
    THREATS,
    WORDS_PER_DISC,
    must_stop,
)

# With fewer empty cells a position goes in the thread's own table, and threads do not keep out of
# each other's way.
FEWEST_SHARED = 23

# A move's rank is its promise, then its place in the list. A rank of 0 is a move that is done with.
PLACE_BITS = 6
PLACE = (1 << PLACE_BITS) - 1
PUT_OFF = 1 << PLACE_BITS  # a promise below any real one


@kernel
def take_best(workspace: Memory, start: int, end: int) -> int:
    """Cross the highest rank off a list of moves, and return it."""
    rank = 0
    for move in range(start, end, MOVE_WORDS):
        rank = max(rank, workspace[move + RANK])
    workspace[start + (rank & PLACE) + RANK] = 0
    return rank


@kernel
def leaves_no_reply(mover: int, occupied: int, cells: int) -> bool:
    """Whether a disc in one of these cells wins with the mover's next."""
    while cells:
        cell = lowest_cell(cells)
        cells ^= cell
        if not safe_cells(playable_cells(occupied | cell), threats(mover | cell, occupied | cell)):
            return True
    return False


@kernel
def search(
    workspace: Memory, table: Memory, mover: int, occupied: int, their_threats: int, target: int
) -> int:
    """A bound on the score of an unfinished position in which the mover cannot win at once.

    A result of `target` or more is a lower bound, and a lesser one is an upper bound. If the
    search must stop it returns UNKNOWN, and has stored nothing that it did not prove.
    """
    workspace[NODES] += 1
    other, discs = mover ^ occupied, popcount(occupied)

    # Step 1. Moves that lose at once are never tried, so the game lasts three more discs.
    cells = safe_cells(playable_cells(occupied), their_threats)
    if not cells:
        return -win_on(discs + 2)
    if discs >= CELLS - 2:
        return DRAW
    if -win_on(discs + 4) >= target:
        return -win_on(discs + 4)
    if win_on(discs + 3) < target:
        return win_on(discs + 3)
    if win_on(discs + 5) < target:
        return win_on(discs + (3 if leaves_no_reply(mover, occupied, cells) else 5))

    # Step 2. A forced move needs no table and no ordering.
    if not has_several(cells):
        after = threats(mover | cells, occupied | cells)
        assured = follow_up_score(mover | cells, occupied | cells, after)
        if assured >= target:
            return assured
        reply = search(workspace, table, other, occupied | cells, after, 1 - target)
        return UNKNOWN if reply == UNKNOWN else -reply

    # Step 3. The position may have been searched before.
    here = table if CELLS - discs >= FEWEST_SHARED else workspace
    key = key_of(mover, occupied, discs)
    if discs <= workspace[LAST_REMEMBERED]:
        entry = recall(here, key)
        if settles(entry, target):
            return bound_in(entry)
        if must_stop(workspace):
            return UNKNOWN

    # Step 4. List the moves. One that leaves no safe reply, or wins by following up, is enough.
    below = table if CELLS - discs > FEWEST_SHARED else workspace
    is_previewed = discs <= workspace[LAST_PREVIEWED]
    start = end = MOVES + WORDS_PER_DISC * discs
    while cells:
        cell = lowest_cell(cells)
        cells ^= cell
        if is_previewed:  # first, so that the work below hides the wait for memory
            workspace[end + KEY] = key_of(other, occupied | cell, discs + 1)
            expect(below, workspace[end + KEY])
        after = threats(mover | cell, occupied | cell)
        replies = safe_cells(playable_cells(occupied | cell), after)
        if not replies:
            return win_on(discs + 3)
        assured = follow_up_score(mover | cell, occupied | cell, after)
        if assured >= target:
            return assured
        rank = promise(cell, after, their_threats, replies) << PLACE_BITS | end - start
        workspace[end + RANK], workspace[end + CELL], workspace[end + THREATS] = rank, cell, after
        end += MOVE_WORDS

    # Step 5. Look up every move before searching any.
    best = -BEST
    if is_previewed:
        for move in range(start, end, MOVE_WORDS):
            entry = recall(below, workspace[move + KEY])
            if settles(entry, 1 - target):
                best = max(best, -bound_in(entry))
                workspace[move + RANK] = 0

    # Step 6. Search the rest, most promising first.
    nodes_before = workspace[NODES]
    is_divided = CELLS - discs >= FEWEST_SHARED and workspace[HAS_COMPANY] != 0
    while best < target:
        rank = take_best(workspace, start, end)
        if not rank:
            break
        move = start + (rank & PLACE)
        if is_divided:
            # Once one move has failed they probably all will, so leave a claimed one for last.
            if best > -BEST and rank >= 2 * PUT_OFF and is_claimed(table, workspace[move + KEY]):
                workspace[move + RANK] = PUT_OFF | rank & PLACE
                continue
            entry = recall(here, key)
            if settles(entry, target):
                return bound_in(entry)
            claim(table, workspace[move + KEY], True)
        cell, after = workspace[move + CELL], workspace[move + THREATS]
        reply = search(workspace, table, other, occupied | cell, after, 1 - target)
        if is_divided:
            claim(table, workspace[move + KEY], False)
        if reply == UNKNOWN:
            return UNKNOWN
        best = max(best, -reply)

    if discs <= workspace[LAST_REMEMBERED]:
        remember(here, key, best, target, workspace[NODES] - nodes_before)
    return best
