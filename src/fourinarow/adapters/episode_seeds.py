"""The seeds of many games' episodes, drawn ahead, since a draw costs more than a hundred steps."""

from collections.abc import Sequence

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ..engine.levels import SEEDS

AHEAD = 256


class EpisodeSeeds:
    """Each game gets the numbers that a single environment would draw from its `np_random`."""

    def __init__(self, envs: Sequence[gymnasium.Env]) -> None:
        self._envs = envs
        self._drawn = np.zeros((len(envs), AHEAD), np.uint32)
        self._used = np.full(len(envs), AHEAD)

    def forget(self, game: int) -> None:
        """The game has a new generator."""
        self._used[game] = AHEAD

    def take(self, games: NDArray[np.intp]) -> NDArray[np.uint32]:
        for game in games[self._used[games] == AHEAD].tolist():
            self._drawn[game] = self._envs[game].np_random.integers(SEEDS, size=AHEAD)
            self._used[game] = 0
        used = self._used[games]
        self._used[games] = used + 1
        seeds: NDArray[np.uint32] = self._drawn[games, used]
        return seeds
