"""A Gymnasium environment against any opponent. Importing this registers `FourInARow-v0`."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode

from ..board import Player
from ..engine.levels import SEEDS
from ..engine.many_games import UNPLAYED
from ..engine.rules import whole_number
from ..kernel.sizes import CLASSIC, Size, size_named
from .opponent import Choice, Opponent
from .planes import Planes, planes_space

__all__ = ["FourInARowEnv"]


class FourInARowEnv(gymnasium.Env):  # type: ignore[misc]
    """The reward is 1 for a win, and -1 for a loss or for playing in a full column.

    The opponent is a level, "random", or a function that takes a Board and returns a column.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponent: Choice = "normal",
        side: str = "first",
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        size: str | Size = CLASSIC,
    ) -> None:
        # `make_vec` hands its keywords to each game, and a game cannot change the loop around it.
        if (mode := AutoresetMode(autoreset_mode)) is not AutoresetMode.NEXT_STEP:
            raise ValueError(
                "a single game has no autoreset_mode: with vectorization_mode 'sync' or 'async',"
                f" give make_vec vector_kwargs={{'autoreset_mode': {mode.value!r}}}"
            )
        self.size, self._side, self.render_mode = size_named(size), Player(side), render_mode
        self._opponent = Opponent(opponent, self.size)
        self.observation_space = planes_space(self.size)
        self.action_space = gymnasium.spaces.Discrete(self.size.columns)

    def reset(self, *, seed: int | None = None, options: object = None) -> tuple[Any, Any]:
        super().reset(seed=seed)
        self._seed = int(self.np_random.integers(SEEDS))
        planes = Planes(self.size)
        if self._side is Player.SECOND:
            planes.play(self._opponent.move(planes.board, self._seed))
        self._planes = planes
        return self._observe()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Any]:
        is_legal = whole_number(action, "an action") in self._planes.board.legal_moves
        if is_legal:
            self._play_round(action)
        board = self._planes.board
        lost = not is_legal or board.winner is self._side.other
        reward = -1.0 if lost else float(board.winner is self._side)
        observation, info = self._observe()
        return observation, reward, lost or board.is_over, False, info

    def action_masks(self) -> Any:
        return self._planes.mask().astype(np.bool_)

    def render(self) -> str | None:
        return str(self._planes.board) if self.render_mode else None

    def _play_round(self, action: int) -> None:
        """An opponent that raises leaves the game as it was."""
        after = self._planes.board.play(action)
        replies = [] if after.is_over else [self._opponent.move(after, self._seed)]
        for column in (action, *replies):
            self._planes.play(column)

    def _observe(self) -> tuple[Any, Any]:
        """Only numbers, since Gymnasium's wrappers turn all of `info` into tensors."""
        moves, columns = self._planes.board.moves, np.full(self.size.cells, UNPLAYED, np.int8)
        columns[: len(moves)] = moves
        info = {"action_mask": self._planes.mask(), "columns": columns}
        return self._planes.seen_by(int(self._side is Player.SECOND)), info


gymnasium.register(
    "FourInARow-v0",
    entry_point=f"{__name__}:FourInARowEnv",
    vector_entry_point=f"{__package__}.gymnasium_vector:FourInARowVectorEnv",
)
