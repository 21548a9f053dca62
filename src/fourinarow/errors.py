"""The errors that the library raises."""


class IllegalMoveError(ValueError):
    """The rules do not allow this move."""


class NotationError(ValueError):
    """A text does not describe a game."""


class GameOverError(ValueError):
    """A move or a score was asked for in a finished game."""


class SearchStoppedError(Exception):
    """`Solver.stop()` ended a search."""


class GrammarError(NotationError):
    """The text is not written as a position at all, legal or not."""
