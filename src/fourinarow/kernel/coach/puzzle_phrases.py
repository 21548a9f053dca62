"""The numbers of the things that a puzzle can say. coach/words/puzzles.py has their words."""

from enum import IntEnum, auto

# Add one of these to the number of a theme.
THEME_TASK, THEME_CLUE, THEME_LESSON = range(1088, 1184, 32)


class Tell(IntEnum):
    # The goal.
    WIN_IN = 1024
    FIND_PLAN = auto()
    FIND_SAFE = auto()
    SAVE_GAME = auto()
    STOP_FOUR = auto()

    # The task, where the theme is kept back.
    OWN_WIN = auto()
    OWN_BLOCK = auto()
    BE_STRONG = auto()
    BE_CAREFUL = auto()
    ONE_SAVES = auto()

    # A wrong try.
    WRONG = auto()
    NEARLY = auto()
    NO_FOUR = auto()
    WINS_ON_TOP = auto()
    MAKES_FOUR = auto()
    SLOWER = auto()
    TRAPPED = auto()
    GOES_ON_TO_WIN = auto()
    JUST_BLOCKS = auto()
    WIN_GONE = auto()

    # A right one.
    RIGHT = auto()
    DEFENDED = auto()
    SOLVED = auto()
    UNSTOPPED = auto()
    FOUND_SAVE = auto()
