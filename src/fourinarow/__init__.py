"""Four in a Row: the rules, opponents, solver and coach. Only `__all__` is public."""

import importlib
from typing import TYPE_CHECKING

from .board import Board, Player
from .errors import GameOverError, IllegalMoveError, NotationError, SearchStoppedError

__version__ = "0.2.0"

__all__ = [
    "Board",
    "GameOverError",
    "IllegalMoveError",
    "MoveReview",
    "NotationError",
    "Player",
    "SearchStoppedError",
    "Solver",
    "choose_move",
    "deciding_move",
    "label_positions",
    "review",
]

# These bring in threads and executors, so each loads when it is first asked for.
_MODULES = {
    "MoveReview": "coach.reviews",
    "Solver": "solver",
    "choose_move": "opponents.choice",
    "deciding_move": "coach.reviews",
    "label_positions": "labelling",
    "review": "coach.reviews",
}

if TYPE_CHECKING:
    from .coach.reviews import MoveReview, deciding_move, review
    from .labelling import label_positions
    from .opponents.choice import choose_move
    from .solver import Solver
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
