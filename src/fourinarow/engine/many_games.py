"""A block of games that the kernel plays at once. This module needs NumPy."""

import copy
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..kernel.levels.many_games import (
    DRAWN,
    FIELDS,
    LEARNER,
    LOST,
    OPPONENT,
    POSITION,
    RANDOM,
    SEED,
    STATE,
    WON,
)
from ..kernel.shape import COLUMNS, EMPTY_POSITION, ROWS
from .loader import FORM, INT, MEMORY, bind

__all__ = ["RANDOM", "UNPLAYED", "ManyGames", "random_move"]

random_move = bind("levels.many_games", "random_move", INT, INT)
_play_columns = bind(
    "levels.many_games", "play_columns", MEMORY, MEMORY, MEMORY, MEMORY, INT, INT, MEMORY
)
_choose_replies = bind("levels.many_games", "choose_replies", MEMORY, INT, INT, MEMORY)

Words = NDArray[np.int64]

UNPLAYED = -1
REWARDS = np.array([(state == WON) - (state == LOST) for state in range(DRAWN + 1)], float)


def argument(array: NDArray[Any]) -> Any:
    """What to pass to a kernel function, for an array that is contiguous and outlives the call."""
    return array.ctypes.data if FORM == "native" else array.reshape(-1).data


class ManyGames:
    """Games between a learner and an opponent. Every array that it gives out is the caller's own.

    Follow `start` or `play`, or both, with `reply` or `reply_with`.
    """

    def __init__(self, count: int, learner_begins: bool) -> None:
        self._count, self._opener = count, LEARNER if learner_begins else OPPONENT
        self._table: Words = np.zeros((FIELDS, count), np.int64)
        self._table[STATE] = DRAWN  # The kernel leaves a finished game alone.
        self._planes = np.zeros((count, ROWS, COLUMNS, 2), np.int8)
        self._masks = np.zeros((count, COLUMNS), np.int8)
        self._moves = np.full((count, ROWS * COLUMNS), UNPLAYED, np.int8)

    def copy(self) -> "ManyGames":
        twin = copy.copy(self)
        arrays = ("_table", "_planes", "_masks", "_moves")
        vars(twin).update({name: getattr(self, name).copy() for name in arrays})
        return twin

    def start(self, games: NDArray[np.intp], seeds: NDArray[np.uint32]) -> None:
        """Begin afresh the games that have these indices."""
        table = self._table
        table[POSITION, games], table[SEED, games] = EMPTY_POSITION, seeds
        table[STATE, games] = self._opener
        self._planes[games], self._masks[games], self._moves[games] = 0, 1, UNPLAYED

    def play(self, columns: NDArray[np.integer[Any]]) -> None:
        """The learner's move in each unfinished game. A full column loses, as does no column."""
        if columns.shape != (self._count,):
            raise ValueError(f"the actions' shape is {columns.shape}, not {(self._count,)}")
        self._drop(LEARNER, np.ascontiguousarray(columns, np.int64))

    def reply(self, strategy: int) -> None:
        """The opponent's move wherever one is due, by RANDOM or a strategy with no solver."""
        columns = np.zeros(self._count, np.int64)
        _choose_replies(argument(self._table), self._count, strategy, argument(columns))
        self._drop(OPPONENT, columns)

    def reply_with(self, choose: Callable[[bytes, int], int]) -> None:
        """The same, by a function that takes a game's moves and seed and gives a legal column."""
        columns = np.zeros(self._count, np.int64)
        for game in np.flatnonzero(self._table[STATE] == OPPONENT).tolist():
            columns[game] = choose(self.played(game), int(self._table[SEED, game]))
        self._drop(OPPONENT, columns)

    def _drop(self, side: int, columns: Words) -> None:
        shown = argument(self._planes), argument(self._masks), argument(self._moves)
        _play_columns(argument(self._table), *shown, self._count, side, argument(columns))

    def planes(self) -> NDArray[np.int8]:
        """Top row first. The learner's discs are in plane 0."""
        return self._planes.copy()

    def masks(self) -> NDArray[np.int8]:
        return self._masks.copy()

    def columns(self) -> NDArray[np.int8]:
        """Each game's columns in the order of play, and then UNPLAYED for each empty cell."""
        return self._moves.copy()

    def played(self, game: int) -> bytes:
        """One game's columns, as a value that can be hashed."""
        return bytes(self._moves[game]).rstrip(bytes([UNPLAYED % 256]))

    def finished(self) -> NDArray[np.bool_]:
        return np.greater_equal(self._table[STATE, :], WON)

    def rewards(self) -> NDArray[np.float64]:
        """1 where the learner has won, and -1 where it has lost."""
        return np.take(REWARDS, self._table[STATE, :])
