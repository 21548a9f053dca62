"""Any level as an OpenSpiel bot, for its `connect_four`."""

from typing import Any

import pyspiel

from ..board import Board
from ..kernel.sizes import Size
from ..opponents.choice import choose_move, require_playable
from .settings import size_in

__all__ = ["LevelBot"]


def size_of(game: Any) -> Size:
    """Games such as `start_at` wrap another, and all but `misere` keep its aim."""
    name, parameters = game.get_type().short_name, game.get_parameters()
    while "game" in parameters and name != "misere":
        parameters = parameters["game"]
        name = parameters["name"]
    if name != "connect_four":
        raise ValueError(f"fourinarow plays only connect_four, not {game}")
    return size_in(parameters, "x_in_row")


class LevelBot(pyspiel.Bot):  # type: ignore[misc]
    def __init__(self, level: str, seed: int | None = None) -> None:
        super().__init__()
        choose_move(Board(), level, seed)  # A bad level is refused now, not in a game.
        self._level, self._seed = level, seed

    def step(self, state: Any) -> int:
        # A state that began from a given board has only the later moves in its history.
        board = Board.parse(str(state), first="x", size=size_of(state.get_game()))
        return choose_move(board, self._level, self._seed)

    def restart_at(self, state: Any) -> None:
        """The bot keeps nothing from one move to the next."""
        require_playable(self._level, size_of(state.get_game()))
