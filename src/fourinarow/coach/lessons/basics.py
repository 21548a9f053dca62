"""Making four, and stopping it."""

from ...locales import N_
from .steps import Lesson, Step

LESSONS = {
    "four": Lesson(
        N_("Make four"),
        N_("Follow the rings. No reading needed."),
        (
            Step(
                "172636",
                "four",
                "4",
                N_("Drop your disc in the ring."),
                right=N_("Four in a row!"),
                wrong=N_("Drop your disc in the ring."),
                marks="Rd1",
            ),
            Step(
                "535357",
                "four",
                "5",
                N_("Drop your disc in the ring."),
                right=N_("Four in a row!"),
                wrong=N_("Drop your disc in the ring."),
                marks="Re4",
            ),
            Step(
                "2334454551",
                "four",
                "5",
                N_("Drop your disc in the ring."),
                right=N_("Four in a row!"),
                wrong=N_("Drop your disc in the ring."),
                marks="Re4",
            ),
            Step(
                "161626",
                "block",
                "6",
                N_("Amber has three. Block the ring."),
                right=N_("Blocked!"),
                wrong=N_("Drop your disc in the ring."),
                marks="Af4",
            ),
        ),
        wordless=True,
    ),
    "threats": Lesson(
        N_("Win or block"),
        N_("Before each move, ask two questions."),
        (
            Step(
                "172737",
                "four",
                "4",
                N_("Both sides have three in a row. Always ask this first: can I make four now?"),
                right=N_("Yes. When you can win, there is no need to block."),
                wrong=N_("You could have won! Look along the bottom row."),
            ),
            Step(
                "132475",
                "block",
                "6",
                N_("You cannot make four. So ask the second question: can Amber?"),
                right=N_("Blocked. A hole that would make four is called a threat."),
                wrong=N_("Now Amber makes four in the ring. Take that hole first."),
            ),
        ),
    ),
    "hidden": Lesson(
        N_("Hidden threats"),
        N_("Look for gaps, and look along the slopes."),
        (
            Step(
                "224455",
                "four",
                "3",
                N_("Three discs do not have to touch. Find the gap and make four."),
                right=N_("Yes. A gap in the middle is easy to miss."),
                wrong=N_("Look between your discs on the bottom row."),
            ),
            Step(
                "544444423553",
                "block",
                "5",
                N_("Amber has a threat on a slope. Can you block it?"),
                right=N_("Well spotted. Always check the slopes twice."),
                wrong=N_("Amber makes four in the ring. Follow the slope down from it."),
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
                    "Amber would win in the rings, but cannot reach them yet. "
                    "Play where you do not help."
                ),
                right=N_("Safe. Leave the holes under those rings empty."),
                wrong=N_("Now Amber can stand on your disc and make four."),
                marks="Ab2 Af2",
            ),
            Step(
                "442354444333573737727255",
                "safe",
                "267",
                N_(
                    "No rings this time. Look at the hole above yours before you drop. "
                    "Play a safe column."
                ),
                right=N_("Safe. Columns 1 and 5 would have lifted Amber into a ring."),
                wrong=N_("Now Amber can stand on your disc and make four."),
                proof="Aa2 Ae6",
            ),
        ),
    ),
}
