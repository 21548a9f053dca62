"""Making four, and stopping it."""

from ...locales import N_
from .steps import AMBER_WINS, FILL_THE_OUTLINE, IN_THE_RING, MISSED_FOUR, Lesson, Step, make_four

FOUR = N_("Four in a row!")
LIFTED = N_("Now Amber can stand on your disc and make four.")
NOT_UNDER = N_("Play in a column that has no triangle.")

LESSONS = {
    "four": Lesson(
        N_("Make four"),
        N_("Follow the rings. No reading needed."),
        (
            Step("172636", "four", "4", IN_THE_RING, FOUR, MISSED_FOUR, marks="d1"),
            Step("535357", "four", "5", IN_THE_RING, FOUR, MISSED_FOUR, marks="e4"),
            Step("2334454551", "four", "5", IN_THE_RING, FOUR, MISSED_FOUR, marks="e4"),
            Step(
                "161626",
                "block",
                "6",
                N_("Amber has three. Drop your disc in the ring to block."),
                right=N_("Blocked!"),
                wrong=AMBER_WINS,
                marks="f1-f4 f4",
            ),
        ),
        wordless=True,
    ),
    "threats": Lesson(
        N_("Win or block"),
        N_("Before each move, ask two questions."),
        (
            make_four(
                "172737",
                "4",
                N_("Both sides have three in a row. Always ask this first: can I make four now?"),
                N_("Yes. When you can win, there is no need to block."),
            ),
            Step(
                "434353",
                "block",
                "3",
                N_("A triangle means danger: Amber wins there. You can reach it, so block it."),
                right=N_("Blocked. A hole that would make four is called a threat."),
                wrong=AMBER_WINS,
                marks="!c4",
                proof="c1-c4 !c4",
            ),
            Step(
                "132475",
                "block",
                "6",
                N_("You cannot make four. So ask the second question: can Amber?"),
                right=N_("Blocked!"),
                wrong=AMBER_WINS,
                clue=FILL_THE_OUTLINE,
                proof="c1-f1 !f1",
            ),
        ),
    ),
    "hidden": Lesson(
        N_("Hidden threats"),
        N_("Look for gaps, and look along the slopes."),
        (
            make_four(
                "224455",
                "3",
                N_("Three discs do not have to touch. Find the gap and make four."),
                N_("Yes. A gap in the middle is easy to miss."),
            ),
            Step(
                "544444423553",
                "block",
                "5",
                N_("Amber has a threat on a slope. Can you block it?"),
                right=N_("Well spotted. Always check the slopes twice."),
                wrong=AMBER_WINS,
                clue=FILL_THE_OUTLINE,
                proof="b1-e4 !e4",
            ),
        ),
    ),
    "under": Lesson(
        N_("Stay out from under"),
        N_("Do not give the other side a step up."),
        (
            Step(
                "33557414",
                "safe",
                "13457",
                N_(
                    "Amber would win at the triangles, but cannot reach them yet. "
                    "Play where you do not help."
                ),
                right=N_("Yes. Leave the holes under those triangles empty."),
                wrong=LIFTED,
                clue=NOT_UNDER,
                marks="!b2 !f2",
            ),
            Step(
                "442354444333573737727255",
                "safe",
                "267",
                N_(
                    "No triangles this time. Look at the hole above yours before you drop. "
                    "Play a safe column."
                ),
                right=N_("Safe. Columns 1 and 5 would have lifted Amber up to a triangle."),
                wrong=LIFTED,
                clue=NOT_UNDER,
                proof="!a2 !e6",
            ),
        ),
    ),
}
