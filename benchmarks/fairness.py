"""Whether "Make it fair" gives a weaker child about half of the games.

Usage: python -m benchmarks.fairness [SERIES]
"""

import random
import statistics
import sys
from typing import NamedTuple

from fourinarow import Board, Player, choose_move
from fourinarow.coach.reviews import hint
from fourinarow.content.fairness import FIRST_STEP, STEPS, HelpStep
from fourinarow.kernel.rules.bitboard import column_cells
from fourinarow.kernel.rules.moves import ringed_holes, warned_holes

from .measure import finish, print_header, print_row
from .players import BOTH_SIDES, beginner_move

SERIES, GAMES, SETTLING = 200, 30, 5
LEAST, MOST = 0.35, 0.65
PAIRS = (("toddler", "hop-easy"), ("learner", "hop-hard"))


class Played(NamedTuple):
    step: int
    outcome: str


def columns_in(cells: int, board: Board) -> list[int]:
    return [column for column in board.legal_moves if cells & column_cells(column)]


def helped_game(child: str, rival: str, side: Player, step: HelpStep, dice: random.Random) -> str:
    """The child plays in a ring, or else asks for a hint while any are left, from its first move.

    With neither it plays as it always does, and chooses again for as long as it is warned.
    """
    board, hints, seed = Board(), step.hints, dice.getrandbits(32)
    while not board.is_over:
        if board.turn is not side:
            column = choose_move(board, rival, seed)
        elif step.rings and (rings := columns_in(ringed_holes(board.key), board)):
            column = dice.choice(rings)
        elif hints:
            column, hints = hint(board).column, hints - 1
        else:
            warned = columns_in(warned_holes(board.key), board) if step.warns else []
            while (column := beginner_move(board, child, dice)) in warned:
                pass
        board = board.play(column)
    return "draw" if board.winner is None else "win" if board.winner is side else "loss"


def series(child: str, rival: str, seed: int) -> list[Played]:
    """The two take turns to start."""
    dice, step, games = random.Random(seed), FIRST_STEP, []
    for number in range(GAMES):
        outcome = helped_game(child, rival, BOTH_SIDES[(seed + number) % 2], STEPS[step], dice)
        games.append(Played(step, outcome))
        step = STEPS[step].after[outcome]
    return games


def share(games: list[Played], outcome: str) -> float:
    return statistics.mean(game.outcome == outcome for game in games)


def main(count: int) -> None:
    print_header("Child", "Against", "Wins", "Draws", "Series within 35 to 65%", "Median step")
    misses = []
    for child, rival in PAIRS:
        settled = [series(child, rival, seed)[SETTLING:] for seed in range(count)]
        games = [game for each in settled for game in each]
        within = sum(LEAST <= share(each, "win") <= MOST for each in settled)
        print_row(
            child,
            rival,
            f"{share(games, 'win'):.1%}",
            f"{share(games, 'draw'):.1%}",
            f"{within} of {count}",
            statistics.median_low(game.step for game in games),
        )
        if not LEAST <= share(games, "win") <= MOST:
            misses.append(f"{child} against {rival}")
    finish(misses)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else SERIES)
