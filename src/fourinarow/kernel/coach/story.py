"""The few moments of a game at which a review stops, in the order that it tells them."""

from ..primitives import Memory, export, kernel, popcount
from ..rules.bitboard import cells_of, mover_in, occupied_in, playable_cells, safe_cells, threats
from ..rules.scores import moves_to_win
from .card import NONE
from .game import DISCS, KINDS, MOMENTS, MOVES, QUITTER, START, VIEWER, report_at, winner_of
from .report import (
    BLOCK,
    CENTRE,
    FOUR,
    HOPELESS,
    IDEA,
    IS_AT_FAULT,
    IS_FATAL,
    IS_FAULT,
    IS_OVERSIGHT,
    IS_SLOW,
    IS_TACTIC,
    KEEPS,
    MOOD,
    NO_IDEA,
    POSITION,
    ROOM,
    SCORE,
    TOO_DEEP,
    VERDICT,
    has,
)

MOMENT_KINDS = (
    "key",  # the loser's last real chance, where the loss plainly follows from it
    "ending",  # the position in which the loser had no move left
    "earlier",  # the mistake that led to either of those
    "lesson",  # a fault in a game that was lost from the first
    "best",  # the hardest move that the winner found
    "missed",  # a win that was passed by
    "end",  # the last move of a game with no more to tell
)
KEY, ENDING, EARLIER, LESSON, BEST_FOUND, MISSED_CHANCE, END = range(len(MOMENT_KINDS))

BUILDUP_DISCS = 4
NEAR_LOSS = 6  # a loss further off than this many moves is not why anybody gave up
OPENING_DISCS = 4  # these are learnt, not found


@kernel
def latest(game: Memory, side: int, trait: int, before: int) -> int:
    """The index of a side's last move with this trait, or NONE. Either side's, for NONE."""
    for index in range(before - 1, game[START] - 1, -1):
        if side != 1 - (index & 1) and has(report_at(game, index), trait):
            return index
    return NONE


@kernel
def solved_from(game: Memory) -> int:
    """The first move from which every verdict is known."""
    index = game[DISCS]
    while index > game[START] and report_at(game, index - 1)[VERDICT] != TOO_DEEP:
        index -= 1
    return index


@kernel
def turning_point(game: Memory, loser: int, before: int) -> int:
    """The last mistake that lost the game, if nothing after it is too deep to know."""
    index = latest(game, loser, IS_FATAL, before)
    return index if index >= solved_from(game) else NONE


@kernel
def loser_of(game: Memory) -> int:
    """Somebody who gave up a game that could still be saved has no losing move to be shown."""
    discs, winner = game[DISCS], winner_of(game)
    if winner != NONE:
        return 1 - winner
    if solved_from(game) == discs:
        return NONE
    score = -report_at(game, discs - 1)[SCORE]  # for the side to move
    is_lost = score < 0 if game[QUITTER] == discs & 1 else score > 0
    return game[QUITTER] if is_lost and moves_to_win(discs, score) <= NEAR_LOSS else NONE


@kernel
def is_forced(game: Memory, index: int) -> bool:
    """Whether the reply to a move won by a tactic."""
    return index + 1 < game[DISCS] and has(report_at(game, index + 1), IS_TACTIC)


@kernel
def run_start(game: Memory, loser: int) -> int:
    """Walk back through the winner's last run of threats, to a fault or the move before the run."""
    index = game[DISCS] - 1 - (game[DISCS] - 1 - loser & 1)
    while index >= game[START]:
        if has(report_at(game, index), IS_FAULT) or not is_forced(game, index):
            break
        index -= 2
    return index


@kernel
def last_chance(game: Memory, loser: int) -> int:
    """The latest move that could have stopped the winner's last run of threats, or NONE."""
    index = run_start(game, loser)
    if index < game[START] or not has(report_at(game, index), IS_FAULT):
        return NONE
    is_last = index >= game[DISCS] - 2
    is_plain = is_last or is_forced(game, index) or has(report_at(game, index), IS_OVERSIGHT)
    return index if is_plain else NONE


@kernel
def slow_cause(game: Memory, loser: int) -> int:
    """The move that let that run be prepared, or else the mistake that lost the game, or NONE."""
    start = run_start(game, loser)
    slow = latest(game, loser, IS_SLOW, start + 1)
    fatal = turning_point(game, loser, game[DISCS])
    return max(slow, fatal) if slow >= max(start - BUILDUP_DISCS, solved_from(game)) else fatal


@export
def deciding_index(game: Memory) -> int:
    """The move that lost the game, or NONE."""
    loser = loser_of(game) if game[START] < game[DISCS] else NONE
    if loser == NONE:
        return NONE
    index = last_chance(game, loser)
    index = slow_cause(game, loser) if index == NONE else index
    was_always_lost = index == NONE and solved_from(game) == game[START]
    return latest(game, loser, IS_AT_FAULT, game[DISCS]) if was_always_lost else index


@kernel
def hardness(game: Memory, index: int) -> int:
    """More for each column that looked safe and was wrong, and less for each that was right."""
    report = report_at(game, index)
    if has(report, IS_AT_FAULT):
        return 0
    if report[IDEA] in (FOUR, BLOCK) or index < OPENING_DISCS:
        return 3 if report[IDEA] == BLOCK else 2 if report[IDEA] == FOUR else 1
    mover, occupied = mover_in(report[POSITION]), occupied_in(report[POSITION])
    right = cells_of(report[KEEPS], occupied)
    tempting = safe_cells(playable_cells(occupied), threats(mover ^ occupied, occupied)) & ~right
    is_under_way = index - 2 >= game[START] and has(report_at(game, index - 2), IS_TACTIC)
    attack = 48 if has(report, IS_TACTIC) and not is_under_way else 0
    weight = 8 if report[IDEA] in (CENTRE, ROOM, NO_IDEA) else 16  # these have little to show
    return 1 + weight * popcount(tempting) // popcount(right) + attack


@kernel
def hardest_move(game: Memory, winner: int) -> int:
    """One that a later mistake threw away counts for less."""
    best, most, wasted = NONE, 0, latest(game, winner, IS_AT_FAULT, game[DISCS])
    for index in range(game[START] + (game[START] - winner & 1), game[DISCS], 2):
        worth = hardness(game, index) * (1 if index < wasted else 4)
        if worth and worth >= most:
            best, most = index, worth
    return best


@kernel
def moment_at(game: Memory, index: int) -> int:
    """Its place in the story, or NONE."""
    for place in range(game[MOMENTS]):
        if game[MOVES + place] == index:
            return place
    return NONE


@kernel
def add_moment(game: Memory, kind: int, index: int) -> None:
    if index != NONE and moment_at(game, index) == NONE:
        game[KINDS + game[MOMENTS]], game[MOVES + game[MOMENTS]] = kind, index
        game[MOMENTS] += 1


@kernel
def tell_loss(game: Memory, loser: int) -> None:
    discs, deciding = game[DISCS], deciding_index(game)
    is_plain, is_on_board = last_chance(game, loser) != NONE, winner_of(game) != NONE
    has_cause = is_plain or slow_cause(game, loser) != NONE
    if is_plain or (has_cause and not is_on_board):
        add_moment(game, KEY, deciding)
        if not has(report_at(game, deciding), IS_FATAL) and report_at(game, deciding)[SCORE] < 0:
            add_moment(game, EARLIER, turning_point(game, loser, deciding))
        return
    if is_on_board and discs - 2 >= game[START] and report_at(game, discs - 2)[MOOD] == HOPELESS:
        add_moment(game, ENDING, discs - 3)
    else:
        add_moment(game, END, discs - 1)
    add_moment(game, EARLIER if has_cause else LESSON, deciding)
    add_moment(game, MISSED_CHANCE, latest(game, loser, IS_OVERSIGHT, discs))


@export
def tell_story(game: Memory) -> int:
    """Write the moments, once every report is in. Returns the move to open on, or NONE."""
    discs, viewer = game[DISCS], game[VIEWER]
    game[MOMENTS] = 0
    if game[START] >= discs:
        return NONE
    loser = loser_of(game)
    if loser == NONE:
        add_moment(game, MISSED_CHANCE, latest(game, viewer, IS_OVERSIGHT, discs))
        add_moment(game, END, discs - 1)
    elif viewer == 1 - loser:
        add_moment(game, BEST_FOUND, hardest_move(game, viewer))
        add_moment(game, MISSED_CHANCE, latest(game, viewer, IS_OVERSIGHT, discs))
        add_moment(game, END, NONE if game[MOMENTS] else discs - 1)
    else:
        tell_loss(game, loser)
        if viewer == NONE or deciding_index(game) == NONE:
            add_moment(game, BEST_FOUND, hardest_move(game, 1 - loser))
    return game[MOVES]
