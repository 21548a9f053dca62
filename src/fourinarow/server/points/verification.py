"""Replay a ranked game. Nothing that a device says about its outcome is believed."""

from typing import Literal, NamedTuple

from ...board import Board, Player
from ...errors import NotationError
from ...kernel.sizes import CLASSIC, Size
from ...notation.moves import checked_moves
from ...opponents.choice import choose_move
from ...opponents.ladder import LEVELS
from .. import clock
from ..refusal import Refusal

Outcome = Literal["win", "draw", "loss"]
Side = Literal["first", "second"]

RANKED_LEVELS = [name for name, level in LEVELS.items() if level.points]


class RankedGame(NamedTuple):
    level: str
    revision: int
    seed: int
    side: str  # the person's
    moves: str


def replayed(moves: str, size: Size = CLASSIC) -> Board:
    try:
        return Board(checked_moves(moves, 1, size).columns, size)
    except NotationError as error:
        cause, _, _advice_for_the_command_line = str(error).partition("; ")
        raise Refusal(422, "illegal_game", cause=cause) from None


def check_known(level: str, revision: int) -> None:
    if level not in LEVELS:
        raise Refusal(503, "unknown_level", clock.HOUR, level=level)
    if revision > len(LEVELS[level].strategies):
        raise Refusal(503, "unknown_revision", clock.HOUR, level=level, revision=revision)


def check_ranked(game: RankedGame) -> None:
    if game.level in LEVELS and game.level not in RANKED_LEVELS:
        raise Refusal(422, "level_not_ranked", levels=", ".join(RANKED_LEVELS))
    check_known(game.level, game.revision)


def points_claimed(game: RankedGame) -> int:
    """What the game earns if it is true. The last disc of a win is the winner's."""
    is_last = len(game.moves) % 2 == (game.side == "first")
    return LEVELS[game.level].points if is_last and replayed(game.moves).winner else 0


def verify(game: RankedGame) -> Outcome:
    """How the game ended for the person, if the level really played it."""
    check_ranked(game)
    finished = replayed(game.moves)
    if not finished.is_over:
        raise Refusal(422, "unfinished_game")

    person, board = Player(game.side), Board()
    for number, column in enumerate(finished.moves, 1):
        theirs = board.turn is not person
        if theirs and column != choose_move(board, game.level, game.seed, game.revision):
            raise Refusal(422, "not_the_levels_move", number=number, level=game.level)
        board = board.play(column)
    if board.winner is None:
        return "draw"
    return "win" if board.winner is person else "loss"
