"""Call a ConnectX agent as Kaggle does, and keep its clock."""

import inspect
import time
from collections.abc import Callable
from typing import Any

from ...adapters.kaggle import OVERAGE_SECONDS, configuration, observation_of
from ...board import Board


def takes(function: Callable[..., Any], count: int) -> bool:
    try:
        inspect.signature(function).bind(*[None] * count)
    except (TypeError, ValueError):
        return False
    return True


def names_an_observation(function: Callable[..., Any]) -> bool:
    return next(iter(inspect.signature(function).parameters)) in ("obs", "observation")


def may_want_a_board(function: Callable[..., Any]) -> bool:
    return takes(function, 1) and not names_an_observation(function)


def is_agent(function: Callable[..., Any]) -> bool:
    """Whether a function that was chosen by name wants Kaggle's two arguments, and not a Board."""
    return takes(function, 2) and not may_want_a_board(function)


class KaggleAgent:
    """One game's agent. The time that its file took to run counts towards its first move."""

    def __init__(
        self, agent: Callable[..., Any], seconds: float, path: str, loading: float
    ) -> None:
        self._agent, self._seconds, self._path = agent, seconds, path
        self._overage, self._spent = float(OVERAGE_SECONDS), loading
        self._argument_count = 2 if takes(agent, 2) else 1

    @property
    def seconds_for_next_move(self) -> float:
        return max(0, self._seconds + self._overage - self._spent)

    def __call__(self, board: Board) -> Any:
        arguments = observation_of(board, self._overage), configuration(self._seconds, self._path)
        start = time.perf_counter()
        action = self._agent(*arguments[: self._argument_count])
        self._overage -= max(0, self._spent + time.perf_counter() - start - self._seconds)
        self._spent = 0
        return 0 if action is None else action  # Kaggle's default action
