"""Gather puzzles from seeded games between the levels, and write a file for each idea."""

import json
import random
import sys

from fourinarow import Board, choose_move
from fourinarow.coach.puzzles import PUZZLES_FOLDER, Puzzle
from fourinarow.kernel.rules.bitboard import mirrored
from fourinarow.kernel.solver.book import BOOK_DISCS

from .ideas import solution_of
from .rating import rating_of

SEED = 1974
WANTED = {
    "four": 220,
    "block": 220,
    "under": 120,
    "double": 300,
    "stacked": 220,
    "prevent": 220,
    "forcing": 340,
    "quiet": 160,
    "odd": 120,
    "even": 120,
}
LEVELS = ("duckling", "easy", "hop-easy", "normal", "hop-hard")


def positions(dice: random.Random, levels: tuple[str, ...]) -> list[Board]:
    """Those of one game that are past the book, so that a puzzle needs no download."""
    players = [(dice.choice(levels), dice.getrandbits(32)) for _ in range(2)]
    board, found = Board(), []
    while not board.is_over:
        if len(board.moves) > BOOK_DISCS:
            found.append(board)
        board = board.play(choose_move(board, *players[len(board.moves) % 2]))
    dice.shuffle(found)
    return found


def generate() -> dict[str, list[Puzzle]]:
    """At most one a game, so that no two are steps of the same combination."""
    dice, seen = random.Random(SEED), set()
    puzzles: dict[str, list[Puzzle]] = {idea: [] for idea in WANTED}
    while wanted := {
        idea: len(puzzles[idea]) / count
        for idea, count in WANTED.items()
        if len(puzzles[idea]) < count
    }:
        # Only the games of careful players last until an ending.
        levels = LEVELS[2:] if wanted.keys() <= {"under", "odd", "even"} else LEVELS
        found = [
            (board, solution)
            for board in positions(dice, levels)
            if board.key not in seen
            and (solution := solution_of(board, wanted))
            and solution.idea in wanted
        ]
        if found:
            board, solution = min(found, key=lambda pair: wanted[pair[1].idea])
            seen |= {board.key, mirrored(board.key)}
            rating = rating_of(board, solution)
            puzzles[solution.idea].append(Puzzle(board.notation, solution.length, rating))
            if sum(map(len, puzzles.values())) % 50 == 0:
                print({idea: len(each) for idea, each in puzzles.items()}, file=sys.stderr)
    return puzzles


if __name__ == "__main__":
    for idea, part in generate().items():
        lines = ",\n".join(json.dumps(puzzle, separators=(",", ":")) for puzzle in part)
        (PUZZLES_FOLDER / f"{idea}.json").write_text(f"[\n{lines}\n]\n")
