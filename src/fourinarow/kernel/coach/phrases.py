"""The numbers of the things that the coach can say. coach/words/ has their words."""

from enum import IntEnum, auto

# Add one of these to a report's `reason_of`, or to the number of a fault or a label.
REASON, NUDGE, WHY, FAULT_TITLE, FAULT_TASK, FAULT_MENDED, LABEL_NAME = range(128, 1024, 128)


class Say(IntEnum):
    # About one move.
    WHOSE_MOVE = auto()
    NOT_YET_THEIRS = auto()
    HIDDEN_MISTAKE = auto()
    IN_TROUBLE = auto()
    LOST_IT = auto()
    LET_SLIP = auto()
    KEPT = auto()
    NOT_KNOWN = auto()
    AHEAD = auto()
    LEVEL = auto()

    # Hints.
    WIN_AHEAD = auto()
    PLAY_COLUMN = auto()
    TRY_COLUMN = auto()

    # A game's story.
    WHY_LOST = auto()
    KEY_MOVE = auto()
    HOW_IT_ENDED = auto()
    STARTED_EARLIER = auto()
    STILL_TO_LEARN = auto()
    BEST_MOMENT = auto()
    MISSED_MOMENT = auto()
    THE_END = auto()
    TWO_THREATS = auto()
    OUT_OF_MOVES = auto()
    THAT_WON = auto()
    WENT_ON = auto()
    BETTER_WAS = auto()
    PLAYED_WELL = auto()
    CAUSE_NOT_KNOWN = auto()
    NO_MISTAKE = auto()
    NOBODY_ERRED = auto()
    LOST_BEFORE = auto()
    ONLY_WIN = auto()
    ONLY_SAVE = auto()
    DRAWN = auto()
    UNFINISHED = auto()
    GAVE_UP_EARLY = auto()
    GAVE_UP = auto()
    OUT_OF_TIME = auto()
    TAKEN_OUT = auto()
    AWAY = auto()

    # A line, a disc at a time.
    REAL_LINE = auto()
    IMAGINED_LINE = auto()
    NOT_REAL = auto()
    STEP = auto()
    STEP_BLOCKS = auto()
    STEP_LEAVES_IT = auto()
    STEP_THREATENS = auto()
    STEP_PREPARES = auto()
    STEP_DOUBLE = auto()
    STEP_STACKED = auto()
    STEP_CORNERS = auto()
    STEP_OPENS = auto()
    STEP_WINS = auto()

    # A second try.
    FIND_BETTER = auto()
    ANY_BETTER = auto()
    LOOK_HERE = auto()
    BETTER = auto()
    NOT_THAT = auto()
    NOT_YET = auto()
    BUYS_TIME = auto()
    ONLY_DELAYS = auto()
    STILL_WINNING = auto()
    STILL_IN_IT = auto()
    LASTS_LONGER = auto()
    STILL_AHEAD = auto()
    BETTER_STILL = auto()
    TRY_ANOTHER = auto()
