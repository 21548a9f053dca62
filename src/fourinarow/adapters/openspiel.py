"""Any level as an OpenSpiel bot, for its `connect_four`."""

from typing import Any

import pyspiel

from ..board import Board
from ..engine.rules import COLUMNS, ROWS
from ..opponents.choice import choose_move

__all__ = ["LevelBot"]

THE_GAME = {"rows": ROWS, "columns": COLUMNS, "x_in_row": 4}


def check_game(game: Any) -> None:
    """Games such as `start_at` wrap another, and all but `misere` keep its aim."""
    name, parameters = game.get_type().short_name, game.get_parameters()
    while "game" in parameters and name != "misere":
        parameters = parameters["game"]
        name = parameters["name"]
    if name != "connect_four" or any(parameters.get(key, n) != n for key, n in THE_GAME.items()):
        sizes = ", ".join(f"{key}={n}" for key, n in THE_GAME.items())
        raise ValueError(f"fourinarow plays only connect_four with {sizes}, not {game}")


class LevelBot(pyspiel.Bot):  # type: ignore[misc]
    def __init__(self, level: str, seed: int | None = None) -> None:
        super().__init__()
        choose_move(Board(), level, seed)  # A bad level is refused now, not in a game.
        self._level, self._seed = level, seed

    def step(self, state: Any) -> int:
        check_game(state.get_game())
        # A state that began from a given board has only the later moves in its history.
        return choose_move(Board.parse(str(state), first="x"), self._level, self._seed)

    def restart_at(self, state: Any) -> None:
        """The bot keeps nothing from one move to the next."""
        check_game(state.get_game())
