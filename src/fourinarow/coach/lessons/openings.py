"""The centre, and the first few discs."""

from ...locales import N_
from .steps import Lesson, Step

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
                wrong=N_("Try the middle. Every line across and every slope needs that column."),
                reply="4",
            ),
            Step(
                "44",
                "lines",
                "4",
                N_(
                    "Yes! That hole is in 7 lines, and a corner is in only 3. Amber went on top. "
                    "Where now?"
                ),
                right=N_("That hole is in 13 lines. No hole is in more."),
                wrong=N_("That leaves the best hole on the board to Amber."),
                proof="d3",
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
                N_("You go second, and Red began in a corner. Take the best hole."),
                right=N_("Yes. If they leave the middle, take it."),
                wrong=N_("Red left the middle free. It is part of the most lines."),
            ),
            Step(
                "4",
                "lines",
                "4",
                N_("This time Red began in the middle. Which hole is in the most lines now?"),
                wrong=N_(
                    "The hole on top of Red is in 10 lines. The holes beside Red are in only 5."
                ),
                reply="4",
            ),
            Step(
                "444",
                "lines",
                "4",
                N_("Good. Red went up again. Do not let Red have all of the middle."),
                right=N_("Yes. Share the middle first, and then build out to the sides."),
                wrong=N_("There is still a hole in the middle that is in 13 lines."),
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
                wrong=N_(
                    "Red can make three with both ends open. Play right beside the two red discs."
                ),
            ),
            Step(
                "446",
                "safe",
                "357",
                N_("The same trap, with a gap in it. Spoil it."),
                right=N_("Spoiled! Watch for this at the start of every game."),
                wrong=N_(
                    "Red can fill the gap and have both ends open. Play in the gap or beside it."
                ),
            ),
        ),
    ),
}
