"""Replay a ranked game. Nothing that a device says about its outcome is believed."""

from typing import Literal, NamedTuple

from ...board import Board, Player
from ...errors import NotationError
from ...ladder import LEVELS
from ...opponents import choose_move
from .. import clock
from ..refusal import Refusal

Outcome = Literal["win", "draw", "loss"]

RANKED_LEVELS = [name for name, level in LEVELS.items() if level.points]
"""From the lowest to the highest."""


class Game(NamedTuple):
    level: str
    revision: int
    seed: int
    side: str  # the person's
    moves: str


def verify(game: Game) -> Outcome:
    """How the game ended for the person, if the level really played it."""
    if game.level not in RANKED_LEVELS:
        raise Refusal(422, f"The level must be a ranked one: {', '.join(RANKED_LEVELS)}.")
    try:
        finished = Board.parse(game.moves)
    except NotationError as error:
        raise Refusal(422, f"The game is illegal: {error}.") from None
    if not finished.is_over:
        raise Refusal(422, "The game is not finished.")
    if game.revision > len(LEVELS[game.level].players):
        unknown = f"This server does not know revision {game.revision} of {game.level} yet."
        raise Refusal(503, f"{unknown} Send the game again later.", clock.HOUR)

    person, board = Player(game.side), Board()
    for number, column in enumerate(finished.moves, 1):
        theirs = board.turn is not person
        if theirs and column != choose_move(board, game.level, game.seed, game.revision):
            raise Refusal(422, f"Move {number} is not the move that {game.level} would have made.")
        board = board.play(column)
    if board.winner is None:
        return "draw"
    return "win" if board.winner is person else "loss"
