"""Choose the openings that are dealt for a fair start: the shortest that pass every test here.

A proved draw can still be far easier to play from one side, so Expert has to find it even too.
"""

import json
import random
from collections.abc import Iterator
from itertools import islice

from fourinarow import Board, Player, choose_move
from fourinarow.dealt import OPENINGS_FILE
from fourinarow.engine.rules import rules_for
from fourinarow.labelling import local_solver

SEED = 1974
WANTED = {"6x5": 60, "7x6": 200}
DISCS = (4, 6, 8)  # the browser's book ends at 8
TALLEST_COLUMN = 3
DRAWING_MOVES = 2
SAFE_MOVES = 4  # no first move lets the second player win in so many
TRIAL_GAMES, MOST_UNEVEN = 24, 0.15


def positions(size: str, dice: random.Random) -> Iterator[Board]:
    """The shorter first, in a random order, and only one of a position and its mirror image."""
    boards = [Board(size=size)]
    mirror_image = rules_for(boards[0].size).mirror_image
    for discs in range(1, max(DISCS) + 1):
        after = [board.play(column) for board in boards for column in board.legal_moves]
        dice.shuffle(after)
        distinct = {min(each.key, mirror_image(each.key)): each for each in after}
        boards = [board for board in distinct.values() if not board.is_over]
        if discs in DISCS:
            yield from boards


def looks_natural(board: Board) -> bool:
    """No tower, and at most a third of the discs at the edges."""
    heights = [board.moves.count(column) for column in range(board.size.columns)]
    return max(heights) <= TALLEST_COLUMN and 3 * (heights[0] + heights[-1]) <= sum(heights)


def is_a_quiet_draw(board: Board) -> bool:
    """The draw rules out a threat by the side to move, and the safe moves one by the other."""
    solver = local_solver()
    if solver.outcome(board) != 0:
        return False
    scores = list(solver.scores(board).values())
    quick_win = (board.size.cells + 2 - len(board.moves)) // 2 - SAFE_MOVES
    return scores.count(0) >= DRAWING_MOVES and -min(scores) < quick_win


def plays_evenly(opening: Board) -> bool:
    dice, lead = random.Random(f"{SEED} {opening.notation}"), 0
    for _ in range(TRIAL_GAMES):
        board, seeds = opening, {side: dice.getrandbits(32) for side in Player}
        while not board.is_over:
            board = board.play(choose_move(board, "expert", seeds[board.turn], revision=2))
        lead += (board.winner is Player.FIRST) - (board.winner is Player.SECOND)
    return abs(lead) / (2 * TRIAL_GAMES) <= MOST_UNEVEN


def fair_openings(size: str) -> Iterator[str]:
    for board in positions(size, random.Random(SEED)):
        if looks_natural(board) and is_a_quiet_draw(board) and plays_evenly(board):
            yield board.notation


if __name__ == "__main__":
    chosen = {size: sorted(islice(fair_openings(size), count)) for size, count in WANTED.items()}
    OPENINGS_FILE.write_text(json.dumps(chosen, separators=(",", ":")) + "\n")
