"""Print games, scores and a review that every platform must agree on.

It is given to a bare Python, so it needs only the standard library and the package.
"""

import json
import sysconfig

from fourinarow import Board, Solver, choose_move, review
from fourinarow.engine.loader import BUILD_FOLDER
from fourinarow.opponents.ladder import LEVELS


def game(first, second, seed):
    board = Board()
    while not board.is_over:
        level = (first, second)[len(board.moves) % 2]
        board = board.play(choose_move(board, level, seed))
    return board


games = [game(level, "expert", seed) for seed, level in enumerate(LEVELS)]
games += [game("expert", level, 2**32 - 1 - seed) for seed, level in enumerate(LEVELS)]
longest = max(games, key=lambda board: len(board.moves))
positions = [
    Board.parse("".join(str(column + 1) for column in board.moves[:14]))
    for board in games
    if len(board.moves) > 14
]
alone, threaded = Solver(book=False), Solver(book=False, threads=2)
play = {
    "games": [board.moves for board in games],
    "scores": [alone.scores(board) for board in positions],
    "nodes": alone.nodes,
    "scores on two threads": [threaded.score(board) for board in positions],
    "scores from the book": Solver().scores(Board()),
    "review": [move.text for move in review(longest)],
}
print(json.dumps({"platform": sysconfig.get_platform(), "library": BUILD_FOLDER, "play": play}))
