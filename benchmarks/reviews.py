"""Whether all that the coach shows a beginner is true, and whether its accuracy follows strength.

Usage: python -m benchmarks.reviews [shown | rings | accuracy].
"""

import functools
import importlib
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise, product

from fourinarow import Board, Player, Solver, choose_move
from fourinarow.coach.reviews import accuracy, hint_report, reports_on
from fourinarow.engine.cards import hint_card
from fourinarow.engine.coach import Report
from fourinarow.kernel.coach.card import NONE
from fourinarow.kernel.coach.game import QUITS
from fourinarow.opponents.ladder import POND

from .measure import finish, print_header, print_row
from .players import BEGINNERS, beginner_move, play

GAMES = 1000
SEATS = list(product(("hop-easy", "hop-medium", "hop-hard", "tadpole", "normal"), (0, 1)))
FIXED_OPPONENT, LADDER_GAMES = "normal", 60
COUNTS = ("games", "moves", "hints", "tries", "cards", "rings", "dangers")
OPENINGS = {
    "key": "Their last real chance",
    "ending": "The ending that they met",
    "best": "Their best move, in a win",
    "missed": "A missed win",
    "end": "The last move",
}

checker = importlib.import_module("tests.support.stories")
solver = functools.cache(Solver)


def game_of(child: str, seed: int) -> tuple[Board, int]:
    """With the child's side."""
    level, side = SEATS[seed % len(SEATS)]
    player = list(Player)[side]
    return play({player: child, player.other: level}, seed), side


def study(child: str, seed: int) -> Counter[object]:
    """Raises if the plain grid contradicts anything that is shown."""
    board, side = game_of(child, seed)
    dice = random.Random(seed)
    some = dice.randrange(1, len(board.moves))
    views = (0, 1 - side), (0, NONE), (some, side)
    counts, story = checker.check_game(board.moves, side, solver(), *views)
    seen = Counter[object](counts)
    seen[next(iter(story.values()))] += 1
    if seed % 5 == 0:  # The same game, cut short.
        quitting = 0, side, dice.choice((NONE, 0, 1)), dice.choice(QUITS)
        seen += checker.check_game(board.moves[:some], side, solver(), quitting)[0]
        seen["games"] -= 1
    return seen


def shown() -> list[str]:
    print_header("Beginner", *map(str.capitalize, COUNTS))
    total = Counter[object]()
    with ProcessPoolExecutor() as pool:
        for child in BEGINNERS:
            studies = pool.map(study, [child] * GAMES, range(GAMES), chunksize=10)
            seen = sum(studies, Counter[object]())
            print_row(child, *(f"{seen[each]:,}" for each in COUNTS))
            total += seen
    print_header("The review opens on", "Games")
    for kind, title in OPENINGS.items():
        print_row(title, total[kind])
    return []


def follow_rings(child: str, seed: int) -> tuple[int, int]:
    """From some point of a game, the child asks for every hint and drops in its ring.

    Returns what best play would have given the child at that point, and what they got: 1, 0 or -1.
    """
    game, side = game_of(child, seed)
    dice = random.Random(seed)
    board = Board(game.moves[: dice.randrange(side, len(game.moves), 2)])
    player, score = board.turn, solver().score(board)
    while not board.is_over:
        if board.turn is not player:
            board = board.play(choose_move(board, "perfect", seed))
        elif rings := hint_card(hint_report(board), is_answer=True).play:
            board = board.play(dice.choice(sorted(rings))[0])
        else:
            board = board.play(beginner_move(board, child, dice))
    return max(
        -1, min(score, 1)
    ), 0 if board.winner is None else 1 if board.winner is player else -1


def rings() -> list[str]:
    print_header("Beginner who follows the rings", "Won", "Drew", "Lost", "Did worse for it")
    worse = 0
    for child in BEGINNERS:
        results = [follow_rings(child, seed) for seed in range(GAMES)]
        got = Counter(result for _, result in results)
        worse += (theirs := sum(result < due for due, result in results))
        print_row(child, got[1], got[0], got[-1], theirs)
    return ["a ring misled a child"] * (worse > 0)


def accuracy_of(level: str) -> tuple[int, int]:
    reports: list[Report] = []
    for seed in range(LADDER_GAMES):
        side = list(Player)[seed % 2]
        reports += reports_on(play({side: level, side.other: FIXED_OPPONENT}, seed))[seed % 2 :: 2]
    return accuracy(reports)


def ladder() -> list[str]:
    print_header("Level", "Big choices", "Accuracy")
    shares = {}
    for level in POND:
        right, choices = accuracy_of(level)
        shares[level] = right / choices
        print_row(level, choices, f"{shares[level]:.1%}")
    return [
        f"{b} is no more accurate than {a}" for a, b in pairwise(POND) if shares[b] <= shares[a]
    ]


if __name__ == "__main__":
    parts = {"shown": shown, "rings": rings, "accuracy": ladder}
    finish([miss for name in sys.argv[1:] or parts for miss in parts[name]()])
