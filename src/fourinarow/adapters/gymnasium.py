"""A Gymnasium environment against any level. Importing this registers `FourInARow-v0`."""

from typing import Any

import gymnasium
import numpy as np

from ..board import Board, Player
from ..engine.levels import SEEDS
from ..engine.rules import COLUMNS, whole_number
from ..opponents import choose_move
from .planes import Planes, planes_space

__all__ = ["FourInARowEnv"]


class FourInARowEnv(gymnasium.Env):  # type: ignore[misc]
    """The reward is 1 for a win, and -1 for a loss or for playing in a full column."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self, opponent: str = "normal", side: str = "first", render_mode: str | None = None
    ) -> None:
        choose_move(Board(), opponent)  # A bad level is refused now, not at the first step.
        self._opponent, self._side, self.render_mode = opponent, Player(side), render_mode
        self.observation_space = planes_space()
        self.action_space = gymnasium.spaces.Discrete(COLUMNS)

    def reset(self, *, seed: int | None = None, options: object = None) -> tuple[Any, Any]:
        super().reset(seed=seed)
        self._seed = int(self.np_random.integers(SEEDS))
        self._planes = Planes()
        self._reply()
        return self._observe()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Any]:
        is_legal = whole_number(action, "an action") in self._planes.board.legal_moves
        if is_legal:
            self._planes.play(action)
            self._reply()
        board = self._planes.board
        lost = not is_legal or board.winner is self._side.other
        reward = -1.0 if lost else float(board.winner is self._side)
        observation, info = self._observe()
        return observation, reward, lost or board.is_over, False, info

    def action_masks(self) -> Any:
        return self._planes.mask().astype(np.bool_)

    def render(self) -> str | None:
        return str(self._planes.board) if self.render_mode else None

    def _reply(self) -> None:
        board = self._planes.board
        if not board.is_over and board.turn is not self._side:
            self._planes.play(choose_move(board, self._opponent, self._seed))

    def _observe(self) -> tuple[Any, Any]:
        info = {"action_mask": self._planes.mask(), "moves": self._planes.board.notation}
        return self._planes.seen_by(int(self._side is Player.SECOND)), info


gymnasium.register("FourInARow-v0", entry_point=f"{__name__}:FourInARowEnv")
