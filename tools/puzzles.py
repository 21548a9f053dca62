"""Generate the puzzles from seeded games between the levels. Usage: python -m tools.puzzles"""

import json
import random
from collections import Counter
from collections.abc import Iterator

from fourinarow import Board, choose_move
from fourinarow.coach import hint_report
from fourinarow.engine.coach import moves_to_win
from fourinarow.kernel.bitboard import mirrored
from fourinarow.kernel.book import BOOK_DISCS
from fourinarow.labelling import local_solver
from fourinarow.web.pages import PUZZLES_FILE

SEED = 1974
PER_GRADE = 80
LONGEST_WIN = 6
SAVE = 0  # the grade of "find the only save"; the others are the number of moves to win
QUICK_LOSS = 4  # in a save, every wrong move loses within this many, so that a person can tell
LEVELS = ("easy", "hop-easy", "normal", "hop-hard")


def positions(dice: random.Random) -> list[Board]:
    """Those of one game that are past the book, so that a puzzle needs no download."""
    players = [(dice.choice(LEVELS), dice.getrandbits(32)) for _ in range(2)]
    board, found = Board(), []
    while not board.is_over:
        if len(board.moves) > BOOK_DISCS and len(board.legal_moves) >= 5:
            found.append(board)
        board = board.play(choose_move(board, *players[len(board.moves) % 2]))
    dice.shuffle(found)
    return found


def grade_of(board: Board) -> int | None:
    scores = sorted(local_solver().scores(board).values(), reverse=True)
    moves = [moves_to_win(len(board.moves), score) for score in scores]
    if scores[0] > 0 and moves[0] <= LONGEST_WIN:
        return moves[0] if scores.count(scores[0]) <= 2 else None
    # The best of the wrong moves must not lose at once, or the save is a mere block.
    return SAVE if scores[0] >= 0 > scores[1] and 1 < moves[1] <= QUICK_LOSS else None


def generate() -> Iterator[dict[str, object]]:
    """At most one a game, so that no two are steps of the same combination."""
    dice, seen = random.Random(SEED), set()
    taken: Counter[int] = Counter()
    while True:
        graded = [(board, grade_of(board)) for board in positions(dice)]
        wanted = [
            (b, grade) for b, grade in graded if grade is not None and taken[grade] < PER_GRADE
        ]
        if not wanted:
            continue
        board, grade = min(wanted, key=lambda pair: taken[pair[1]])
        idea = hint_report(board).idea
        if board.key in seen or idea == "block":
            continue
        if idea == "centre" or (idea == "prevent" and grade != SAVE):
            idea = "none"  # true of the move, but not why it solves the puzzle
        seen |= {board.key, mirrored(board.key)}
        taken[grade] += 1
        yield {"moves": board.notation, "grade": grade, "idea": idea}
        if taken.total() == PER_GRADE * (LONGEST_WIN + 1):
            return


if __name__ == "__main__":
    lines = [json.dumps(puzzle, separators=(",", ":")) for puzzle in generate()]
    PUZZLES_FILE.write_text("[\n" + ",\n".join(lines) + "\n]\n")
    print(f"Wrote {len(lines)} puzzles.")
