"""Any level as an OpenSpiel bot, for its `connect_four`."""

from typing import Any

import pyspiel

from ..board import Board
from ..opponents import choose_move

__all__ = ["LevelBot"]


class LevelBot(pyspiel.Bot):  # type: ignore[misc]
    def __init__(self, level: str, seed: int | None = None) -> None:
        super().__init__()
        choose_move(Board(), level, seed)  # A bad level is refused now, not in a game.
        self._level, self._seed = level, seed

    def step(self, state: Any) -> int:
        return choose_move(Board(state.history()), self._level, self._seed)

    def restart_at(self, state: Any) -> None:
        """The bot keeps nothing from one move to the next."""
