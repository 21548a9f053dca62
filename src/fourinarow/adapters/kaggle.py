"""Kaggle's ConnectX. Nothing is imported from Kaggle."""

from collections.abc import Callable, Mapping
from typing import Any

from ..board import Board
from ..kernel.sizes import Size
from ..opponents.choice import choose_move
from .settings import LINE, size_in

__all__ = ["make_agent"]

OVERAGE_SECONDS = 60


class Struct(dict[str, Any]):
    """Agents read Kaggle's arguments both as keys and as attributes."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def observation_of(board: Board, overage: float) -> Struct:
    step = len(board.moves)
    return Struct(
        board=board.to_kaggle(), mark=1 + step % 2, step=step, remainingOverageTime=overage
    )


def configuration(seconds: float, path: str, size: Size) -> Struct:
    seconds = int(seconds) if seconds == int(seconds) else seconds
    return Struct(
        rows=size.rows,
        columns=size.columns,
        inarow=LINE,
        episodeSteps=1000,
        actTimeout=seconds,
        runTimeout=1200,
        agentTimeout=OVERAGE_SECONDS,
        timeout=seconds,
        __raw_path__=path,
    )


def make_agent(level: str, seed: int | None = None) -> Callable[..., int]:
    """A level as a ConnectX agent."""
    choose_move(Board(), level, seed)  # A bad level is refused now, not in the middle of a game.

    def agent(
        observation: Mapping[str, Any], configuration: Mapping[str, Any] | None = None
    ) -> int:
        size, cells = size_in(configuration or {}, "inarow"), list(map(int, observation["board"]))
        if len(cells) != size.cells:
            raise ValueError(
                f"the board has {len(cells)} cells, and {size} has {size.cells}:"
                " the configuration must give its rows and columns"
            )
        return choose_move(Board.parse(str(cells), size=size), level, seed)

    return agent
