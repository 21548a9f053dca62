"""Which side to take after a swap's three discs. A bot is asked only for moves."""

from contextlib import suppress

from ...board import Board, Player
from ...opponents.choice import choose_move
from ...solver import shared_solver

SOLVING_SECONDS = 0.25
TRIAL_LEVEL, TRIAL_GAMES = "normal", 20


def trial_winner(board: Board, seed: int) -> Player | None:
    while not board.is_over:
        board = board.play(choose_move(board, TRIAL_LEVEL, seed))
    return board.winner


def better_side(board: Board) -> Player:
    """The solver's winner, or else whoever wins more trial games. If level, the side to move."""
    with suppress(TimeoutError):
        is_lost = shared_solver().outcome(board, SOLVING_SECONDS) < 0
        return board.turn.other if is_lost else board.turn
    winners = [trial_winner(board, seed) for seed in range(TRIAL_GAMES)]
    return max(board.turn, board.turn.other, key=winners.count)
