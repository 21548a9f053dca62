"""Check on a plain grid everything that puzzles show. It stops at the first thing that is false.

Usage: python -m benchmarks.puzzles [puzzles] [games]
"""

import importlib
import sys
from collections.abc import Iterable
from typing import Any

from fourinarow import Solver
from fourinarow.coach.puzzles import IDEAS, puzzles_of

from .measure import print_header, print_row

checker = importlib.import_module("tests.support.puzzle_cards")
game_against = importlib.import_module("tests.support.games").game_against

GAMES = 100
FIRST_DISCS = 8  # before which a position is seldom a puzzle
COUNTS = ("puzzles", "first tries", "later tries", "hints", "rings", "dangers")


def check(name: str, chosen: Iterable[Any]) -> None:
    seen = checker.check_puzzles(chosen, Solver())
    print_row(name, *(f"{seen[count]:,}" for count in COUNTS))


def puzzles() -> None:
    chosen = (checker.listed(idea, each) for idea in IDEAS for each in puzzles_of(idea))
    check("The collection", chosen)


def games() -> None:
    played = [game_against("easy", seed, "first", "duckling", seed) for seed in range(GAMES)]
    positions = (each for game in played for each in checker.positions_of(game, FIRST_DISCS))
    check("Any position", positions)
    check("Own mistakes", (each for game in played for each in checker.mistakes_of(game)))


if __name__ == "__main__":
    parts = {"puzzles": puzzles, "games": games}
    print_header("From", *(count.capitalize() for count in COUNTS))
    for name in sys.argv[1:] or parts:
        parts[name]()
