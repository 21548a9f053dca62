"""The centre, and the first few discs."""

from ...locales import N_
from .steps import Lesson, Step

MIDDLE = N_("Try the middle. Every line across and every slope needs that column.")
FEWER_LINES = N_("Another hole is part of more lines.")
SPRUNG = N_("Now Red can make three with both ends open, and you can block only one.")

LESSONS = {
    "centre": Lesson(
        N_("Take the middle"),
        N_("The middle is part of the most lines."),
        (
            Step(
                "",
                "lines",
                "4",
                N_("Start in the hole that is part of the most lines of four."),
                wrong=FEWER_LINES,
                clue=MIDDLE,
                reply="4",
            ),
            Step(
                "44",
                "lines",
                "4",
                N_(
                    "Yes! That hole is in 7 lines, and a corner is in only 3. Amber went on top. "
                    "Which is best now?"
                ),
                right=N_("That hole is in 13 lines. No hole is in more."),
                wrong=N_("That leaves the best hole on the board to Amber."),
                clue=MIDDLE,
            ),
        ),
    ),
    "openings": Lesson(
        N_("Your first moves"),
        N_("What to do when you go second."),
        (
            Step(
                "1",
                "lines",
                "4",
                N_("You go second, and Red began in a corner. Which hole is in the most lines?"),
                right=N_("Yes. If they leave the middle, take it."),
                wrong=N_("Red left the middle free. It is part of the most lines."),
                clue=MIDDLE,
            ),
            Step(
                "4",
                "lines",
                "4",
                N_("This time Red began in the middle. Which hole is in the most lines now?"),
                wrong=FEWER_LINES,
                clue=N_(
                    "The hole on top of Red is in 10 lines. The holes beside Red are in only 5."
                ),
                reply="4",
            ),
            Step(
                "444",
                "lines",
                "4",
                N_("Good. Red went up again. Which hole is in the most lines now?"),
                right=N_("Yes. Share the middle first, and then build out to the sides."),
                wrong=N_("There is still a hole in the middle that is in 13 lines."),
                clue=MIDDLE,
            ),
        ),
    ),
    "trap": Lesson(
        N_("The bottom row trap"),
        N_("Stop two in a row before it is three."),
        (
            Step(
                "445",
                "safe",
                "36",
                N_(
                    "Red has two in a row, with room at both ends. One more would be too many. "
                    "Stop it now."
                ),
                right=N_("Yes. Now Red can grow only one way, and you can block that."),
                wrong=SPRUNG,
                clue=N_("Play on the bottom row, right beside the two red discs."),
                marks="d1-e1",
            ),
            Step(
                "416",
                "safe",
                "357",
                N_("The same trap, with a gap in it. Spoil it."),
                right=N_("Spoiled! Watch for this at the start of every game."),
                wrong=SPRUNG,
                clue=N_("Play in the gap between the two red discs."),
                marks="d1-f1",
            ),
        ),
    ),
}
