"""Load and call a ConnectX agent as Kaggle does, and keep its clock."""

import inspect
import os
import sys
import time
from collections.abc import Callable
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

from ...adapters.kaggle import OVERAGE_SECONDS, configuration, observation_of
from ...board import Board
from .faults import Fault

KAGGLES_FOLDER = "/kaggle_simulations"  # where it unpacks a submission
NO_FILE = (
    "Kaggle runs an agent without __file__: its path is configuration['__raw_path__'] in a move"
)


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
        self,
        function: Callable[..., Any],
        seconds: float,
        path: str,
        loading: float,
        argument_count: int = 2,
    ) -> None:
        self.function, self.argument_count = function, argument_count
        self.warnings: set[str] = set()  # of what works here and would not on Kaggle
        self._seconds, self._path = seconds, path
        self._overage, self._spent = float(OVERAGE_SECONDS), loading

    @property
    def seconds_for_next_move(self) -> float:
        return max(0, self._seconds + self._overage - self._spent)

    def __call__(self, board: Board) -> Any:
        settings = configuration(self._seconds, self._path, board.size)
        arguments = observation_of(board, self._overage), settings
        start = time.perf_counter()
        action = self.function(*arguments[: self.argument_count])
        self._overage -= max(0, self._spent + time.perf_counter() - start - self._seconds)
        self._spent = 0
        if action is None:
            return 0  # Kaggle's default action
        if not isinstance(action, int):
            kind = f"{type(action).__module__}.{type(action).__name__}"
            self.warnings.add(
                f"returned a {kind}, which loses the game on Kaggle; return int(column)"
            )
        return action


def load_as_kaggle(path: str, seconds: float) -> KaggleAgent:
    """Kaggle runs a file's text with no module around it, and calls the last callable in it."""
    names: dict[str, Any] = {}
    start = time.perf_counter()
    sys.path.append(os.path.dirname(os.path.abspath(path)))
    try:
        exec(compile(Path(path).read_text(encoding="utf-8"), path, "exec"), names)
    finally:
        sys.path.pop()
    functions = list(filter(callable, names.values()))
    if not functions:
        raise Fault(f"was not found: {path} has no function")
    code = getattr(functions[-1], "__code__", None)
    count = code.co_argcount if code else 2
    return KaggleAgent(functions[-1], seconds, path, time.perf_counter() - start, count)


def advice_on(error: BaseException, path: str, agent: KaggleAgent | None) -> str | None:
    """Why a file crashed under Kaggle's rules. There is no agent if it crashed as it loaded."""
    if isinstance(error, NameError) and error.name == "__file__":
        return NO_FILE
    if isinstance(error, OSError) and KAGGLES_FOLDER in str(error):
        return (
            f"only Kaggle has {KAGGLES_FOLDER}: to run in both places, read your files"
            " in a move, from the folder of configuration['__raw_path__']"
        )
    if agent is None:
        return None
    if isinstance(error, ModuleNotFoundError) and error.name and is_beside(path, error.name):
        return "Kaggle finds the modules beside an agent only while it loads: import it at the top"
    if isinstance(error, TypeError) and agent.argument_count == 0:
        return "Kaggle passes only the arguments that the last function names, and none to *args"
    if may_want_a_board(agent.function):
        name = getattr(agent.function, "__name__", "FUNCTION")
        return f"it was run as a Kaggle agent, so if it takes a Board, write {path}:{name}"
    return None


def is_beside(path: str, module: str) -> bool:
    return PathFinder.find_spec(module, [os.path.dirname(os.path.abspath(path))]) is not None
