"""Two threats at once, and the threats that lead up to them."""

from ...locales import N_
from .steps import Lesson, Step, make_four

NOT_TWO = N_("That does not make two threats.")
IN_BOTH = N_("One empty hole is in both outlines. Play there.")
BLOCKED_ONE = N_("Amber could block only one. Make four!")
STEP_UP = N_("Amber had to block, and that gave you a step up. Make four!")

LESSONS = {
    "double": Lesson(
        N_("Two threats at once"),
        N_("They can block only one."),
        (
            Step(
                "4455",
                "two",
                "36",
                N_("Make three in a row with both ends open."),
                right=N_("Two threats! Amber can block only one of them."),
                wrong=NOT_TWO,
                clue=N_("Play on the bottom row, right beside the two red discs."),
            ),
            Step(
                "4435344412",
                "two",
                "3",
                N_("Two threats can be in different lines. Find one disc that makes two."),
                wrong=NOT_TWO,
                clue=IN_BOTH,
                proof="a1-d4 c1-c4",
                reply="3",
            ),
            make_four(
                "443534441233",
                "2",
                BLOCKED_ONE,
                N_("That is a double threat. Many games are won this way."),
            ),
        ),
    ),
    "stacked": Lesson(
        N_("One on top of the other"),
        N_("Their block is your step up."),
        (
            Step(
                "4453544455",
                "two",
                "7",
                N_("Make two threats in the same column, one on top of the other."),
                wrong=NOT_TWO,
                clue=IN_BOTH,
                proof="d1-g1 d4-g1",
                reply="6",
            ),
            make_four(
                "445354445576", "6", STEP_UP, N_("Blocking the lower threat opens the upper one.")
            ),
            Step(
                "544444541222",
                "two",
                "3",
                N_("You have two stacked threats already. Do not wait: fill the hole under them."),
                wrong=N_("Your stacked threats are still out of reach."),
                clue=N_("Play in column 3. Then Amber has to block the lower threat."),
                marks="b2-e2 a1-d4",
                reply="3",
            ),
            make_four(
                "54444454122233",
                "3",
                STEP_UP,
                N_("With two stacked threats, you can climb right up to them."),
            ),
        ),
    ),
    "seven": Lesson(
        N_("The 7"),
        N_("A shape that makes two threats."),
        (
            Step(
                "4312211423",
                "two",
                "3",
                N_("The outlines make a 7: a top and a slope. Finish the 7."),
                wrong=NOT_TWO,
                clue=IN_BOTH,
                marks="a3-c3 a1-c3",
                proof="a3-d3 a1-d4",
                reply="4",
            ),
            make_four(
                "431221142334",
                "4",
                N_(
                    "The top made one threat and the slope made another. Amber blocked one. "
                    "Make four!"
                ),
                N_("A 7 makes two stacked threats beside its corner."),
            ),
            Step(
                "547667634375",
                "two",
                "5",
                N_("A 7 works backwards too. Find this one by yourself."),
                right=N_("Yes. Its top and its slope point at two stacked threats."),
                wrong=NOT_TWO,
                clue=IN_BOTH,
                proof="d3-g3 d4-g1",
            ),
        ),
    ),
    "forcing": Lesson(
        N_("Make them block"),
        N_("A threat lets you choose their move."),
        (
            Step(
                "44353445",
                "win",
                "1",
                N_("You need a step up in column 2. Make a threat that Amber has to block there."),
                wrong=N_("Amber does not have to block in column 2."),
                clue=N_("Play at the left end of the outline. Then Amber has to block its gap."),
                proof="a1-d1",
                reply="2",
            ),
            Step(
                "4435344512",
                "two",
                "3",
                N_("Amber had to block, and now you can reach higher. Make two threats at once."),
                wrong=NOT_TWO,
                clue=IN_BOTH,
                proof="a1-d4 c1-c4",
                reply="2",
            ),
            make_four(
                "443534451232", "3", BLOCKED_ONE, N_("Your threats gave Amber no time to attack.")
            ),
            Step(
                "56544444",
                "win",
                "5",
                N_("Now a harder one. Think ahead: I threaten, Amber blocks, and then what?"),
                wrong=N_("Amber does not have to block that."),
                clue=N_("Start with three in a row going up."),
                proof="e1-e4",
                reply="5",
            ),
            Step(
                "5654444455",
                "two",
                "6",
                N_("Amber blocked. Now make two threats, one on top of the other."),
                right=N_("Amber has to block in column 7, and then you make four on top."),
                wrong=N_("That does not make two stacked threats."),
                clue=IN_BOTH,
                proof="d2-g2 d4-g1",
            ),
        ),
    ),
}
