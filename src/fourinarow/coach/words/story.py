"""What a review says about a whole game, and about a line that it plays out."""

from ...kernel.coach.phrases import Say
from ...locales import N_
from .voices import Voices

PHRASES: dict[int, Voices] = {
    Say.WHY_LOST: Voices(N_("Why {mover} lost"), N_("Why you lost")),
    Say.KEY_MOVE: Voices(N_("The key move")),
    Say.HOW_IT_ENDED: Voices(N_("How it ended")),
    Say.STARTED_EARLIER: Voices(N_("It started earlier")),
    Say.STILL_TO_LEARN: Voices(N_("Something to learn")),
    Say.BEST_MOMENT: Voices(N_("{mover}’s best move"), N_("Your best move")),
    Say.MISSED_MOMENT: Voices(N_("Missed win")),
    Say.THE_END: Voices(N_("The end")),
    Say.TWO_THREATS: Voices(N_("Two threats at once")),
    Say.OUT_OF_MOVES: Voices(N_("Out of safe moves")),
    Say.THAT_WON: Voices(N_("That is how {mover} won.")),
    Say.WENT_ON: Voices(N_("Instead the game went on, and {mover} won it.")),
    Say.BETTER_WAS: Voices(N_("Column {column} was a better defence.")),
    Say.PLAYED_WELL: Voices(N_("{other} was ahead all along.")),
    Say.CAUSE_NOT_KNOWN: Voices(N_("Where it went wrong is too deep to know.")),
    Say.NO_MISTAKE: Voices(N_("{mover} made no mistake."), N_("You made no mistake.")),
    Say.NOBODY_ERRED: Voices(N_("Nobody made a mistake.")),
    Say.LOST_BEFORE: Voices(N_("The game was already lost at the start.")),
    Say.ONLY_WIN: Voices(N_("Any other column would have let the win slip.")),
    Say.ONLY_SAVE: Voices(N_("Any other column could have lost the game.")),
    Say.DRAWN: Voices(N_("This game was a draw.")),
    Say.UNFINISHED: Voices(N_("This game was not finished.")),
    Say.GAVE_UP_EARLY: Voices(
        N_("{mover} gave up, but there was plenty to play for."),
        N_("You gave up, but there was plenty to play for!"),
    ),
    Say.GAVE_UP: Voices(N_("{mover} gave up."), N_("You gave up.")),
    Say.OUT_OF_TIME: Voices(N_("{mover} ran out of time."), N_("You ran out of time.")),
    Say.TAKEN_OUT: Voices(
        N_("The organiser took a player out."), N_("The organiser took you out.")
    ),
    Say.AWAY: Voices(N_("{mover} was away too long."), N_("You were away too long.")),
    Say.REAL_LINE: Voices(N_("What really happened")),
    Say.IMAGINED_LINE: Voices(N_("How it could go")),
    Say.NOT_REAL: Voices(N_("This is not the real game")),
    Say.STEP: Voices(N_("{mover} plays column {column}."), N_("You play column {column}.")),
    Say.STEP_BLOCKS: Voices(N_("That blocks a four.")),
    Say.STEP_LEAVES_IT: Voices(N_("That leaves the winning hole open.")),
    Say.STEP_THREATENS: Voices(N_("Now there is a three to block.")),
    Say.STEP_PREPARES: Voices(N_("That makes a winning hole, too high to reach yet. Watch it!")),
    Say.STEP_DOUBLE: Voices(N_("Now there are two ways to win, and only one can be blocked.")),
    Say.STEP_STACKED: Voices(N_("Now there are two winning holes, one on top of the other.")),
    Say.STEP_CORNERS: Voices(
        N_("Now {other} has no safe column left."), other=N_("Now you have no safe column left.")
    ),
    Say.STEP_OPENS: Voices(N_("That opens the winning hole.")),
    Say.STEP_WINS: Voices(N_("Four in a row!")),
}
