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
from ..kernel.sizes import CLASSIC, Size
from .loader import FORM, INT, MEMORY
from .memory import WideWords, word_bytes
from .rules import rules_for
from .sized import Sized

__all__ = ["RANDOM", "UNPLAYED", "ManyGames", "random_move"]

_random_move = Sized("levels.many_games", "random_move", INT, INT)
_play_columns = Sized(
    "levels.many_games", "play_columns", MEMORY, MEMORY, MEMORY, MEMORY, INT, INT, MEMORY
)
_choose_replies = Sized("levels.many_games", "choose_replies", MEMORY, INT, INT, MEMORY)

Words = NDArray[np.int64]
"""The last axis has the parts of a word, lowest first: one for 7x6, and two for other sizes."""

UNPLAYED = -1
REWARDS = np.array([(state == WON) - (state == LOST) for state in range(DRAWN + 1)], float)


def random_move(position: int, seed: int, size: Size = CLASSIC) -> int:
    return _random_move[size](position, seed)


def argument(array: NDArray[Any]) -> Any:
    """What to pass to a kernel function, for an array that is contiguous and outlives the call."""
    if FORM == "native":
        return array.ctypes.data
    memory = array.reshape(-1).data
    is_wide = array.dtype == np.int64 and array.shape[-1] > 1
    return WideWords(memory.cast("B")) if is_wide else memory


class ManyGames:
    """Games between a learner and an opponent. Every array that it gives out is the caller's own.

    Follow `start` or `play`, or both, with `reply` or `reply_with`.
    """

    def __init__(self, count: int, learner_begins: bool, size: Size = CLASSIC) -> None:
        self._count, self._opener = count, LEARNER if learner_begins else OPPONENT
        empty = rules_for(size).empty_position.to_bytes(word_bytes(size), "little")
        self._size, self._empty = size, np.frombuffer(empty, np.int64)
        self._table: Words = np.zeros((FIELDS, count, len(self._empty)), np.int64)
        self._table[STATE, :, 0] = DRAWN  # The kernel leaves a finished game alone.
        self._planes = np.zeros((count, size.rows, size.columns, 2), np.int8)
        self._masks = np.zeros((count, size.columns), np.int8)
        self._moves = np.full((count, size.cells), UNPLAYED, np.int8)

    def copy(self) -> "ManyGames":
        twin = copy.copy(self)
        arrays = ("_table", "_planes", "_masks", "_moves")
        vars(twin).update({name: getattr(self, name).copy() for name in arrays})
        return twin

    def start(self, games: NDArray[np.intp], seeds: NDArray[np.uint32]) -> None:
        """Begin afresh the games that have these indices."""
        table = self._table
        table[POSITION, games], table[SEED, games, 0] = self._empty, seeds
        table[STATE, games, 0] = self._opener
        self._planes[games], self._masks[games], self._moves[games] = 0, 1, UNPLAYED

    def play(self, columns: NDArray[np.integer[Any]]) -> None:
        """The learner's move in each unfinished game. A full column loses, as does no column."""
        if columns.shape != (self._count,):
            raise ValueError(f"the actions' shape is {columns.shape}, not {(self._count,)}")
        words = self._word_for_each_game()
        words[:, 0] = columns  # In a wide word a negative one is huge, and so still off the board.
        self._drop(LEARNER, words)

    def reply(self, strategy: int) -> None:
        """The opponent's move wherever one is due, by RANDOM or a strategy with no solver."""
        columns = self._word_for_each_game()
        _choose_replies[self._size](argument(self._table), self._count, strategy, argument(columns))
        self._drop(OPPONENT, columns)

    def reply_with(self, choose: Callable[[bytes, int], int]) -> None:
        """The same, by a function that takes a game's moves and seed and gives a legal column."""
        columns = self._word_for_each_game()
        for game in np.flatnonzero(self._table[STATE, :, 0] == OPPONENT).tolist():
            columns[game, 0] = choose(self.played(game), int(self._table[SEED, game, 0]))
        self._drop(OPPONENT, columns)

    def _word_for_each_game(self) -> Words:
        return np.zeros(self._table.shape[1:], np.int64)

    def _drop(self, side: int, columns: Words) -> None:
        shown = argument(self._planes), argument(self._masks), argument(self._moves)
        _play_columns[self._size](
            argument(self._table), *shown, self._count, side, argument(columns)
        )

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
        return np.greater_equal(self._table[STATE, :, 0], WON)

    def rewards(self) -> NDArray[np.float64]:
        """1 where the learner has won, and -1 where it has lost."""
        return np.take(REWARDS, self._table[STATE, :, 0])
