"""The seeds of many games' episodes, drawn ahead, since a draw costs more than a hundred steps."""

import numpy as np
from gymnasium.utils.seeding import np_random
from numpy.typing import NDArray

from ..engine.levels import SEEDS

AHEAD = 256


class EpisodeSeeds:
    """Each game gets the numbers that a single environment would draw from its `np_random`."""

    def __init__(self, count: int) -> None:
        self._dice = [np_random()[0] for _ in range(count)]
        self._drawn = np.zeros((count, AHEAD), np.uint32)
        self._used = np.full(count, AHEAD)

    def restart(self, game: int, seed: int) -> None:
        self._dice[game], self._used[game] = np_random(seed)[0], AHEAD

    def take(self, games: NDArray[np.intp]) -> NDArray[np.uint32]:
        for game in games[self._used[games] == AHEAD].tolist():
            self._drawn[game] = self._dice[game].integers(SEEDS, size=AHEAD)
            self._used[game] = 0
        used = self._used[games]
        self._used[games] = used + 1
        seeds: NDArray[np.uint32] = self._drawn[games, used]
        return seeds
