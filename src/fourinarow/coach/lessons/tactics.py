"""Two threats at once, and the threats that lead up to them."""

from ...locales import N_
from .steps import Lesson, Step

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
                wrong=N_("Amber can still stop you. Build along the bottom row."),
            ),
            Step(
                "4435344412",
                "two",
                "3",
                N_("Two threats can be in different lines. Find one disc that makes two."),
                wrong=N_("Look at the rings. One disc can make both of them yours."),
                proof="Rb2 Rc4",
                reply="3",
            ),
            Step(
                "443534441233",
                "four",
                "2",
                N_("Amber could block only one. Make four!"),
                right=N_("That is a double threat. Most games are won this way."),
                wrong=N_("You can make four right now. Look for the ring."),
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
                wrong=N_("Look at the rings. One disc can make both of them yours."),
                proof="Rf1 Rf2",
                reply="6",
            ),
            Step(
                "445354445576",
                "four",
                "6",
                N_("Amber had to block, and that gave you a step up. Make four!"),
                right=N_("Stacked threats cannot be stopped."),
                wrong=N_("You can make four right now. Look for the ring."),
            ),
            Step(
                "544444541222",
                "two",
                "3",
                N_("You have two stacked threats already. Do not wait: fill the hole under them."),
                wrong=N_("Play under the rings. Then Amber has to block the lower one."),
                marks="Rc2 Rc3",
                reply="3",
            ),
            Step(
                "54444454122233",
                "four",
                "3",
                N_("Amber had to block, and that gave you a step up. Make four!"),
                right=N_("With two stacked threats, you can climb right up to them."),
                wrong=N_("You can make four right now. Look for the ring."),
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
                N_("Your marked discs are nearly a 7: a top and a slope. Finish the 7."),
                wrong=N_("Fill the corner of the 7, so that it points at both rings."),
                marks="+a3 +b3 +b2 +a1",
                proof="+c3 Rd3 Rd4",
                reply="4",
            ),
            Step(
                "431221142334",
                "four",
                "4",
                N_(
                    "The top made one threat and the slope made another. Amber blocked one. "
                    "Make four!"
                ),
                right=N_("A 7 makes two stacked threats beside its corner."),
                wrong=N_("You can make four right now. Look for the ring."),
            ),
            Step(
                "547667634375",
                "two",
                "5",
                N_("A 7 works backwards too. Find this one by yourself."),
                right=N_("Yes. Its top and its slope point at the two rings."),
                wrong=N_("Look at the rings. One disc can make both of them yours."),
                proof="+g3 +f3 +e3 +f2 +g1 Rd3 Rd4",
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
                N_("Make a threat, so that Amber has to block. The block will help you."),
                wrong=N_("Make Amber play in the ring. You want the hole above it."),
                proof="Rb1",
                reply="2",
            ),
            Step(
                "4435344512",
                "two",
                "3",
                N_("Amber had no choice, and now you can reach higher. Make two threats at once."),
                wrong=N_("Look at the rings. One disc can make both of them yours."),
                proof="Rb2 Rc4",
                reply="2",
            ),
            Step(
                "443534451232",
                "four",
                "3",
                N_("Amber could block only one. Make four!"),
                right=N_("You chose every one of Amber’s moves."),
                wrong=N_("You can make four right now. Look for the ring."),
            ),
            Step(
                "56544444",
                "win",
                "5",
                N_("Now a harder one. Think ahead: I threaten, Amber blocks, and then what?"),
                wrong=N_("Start with three in a row going up."),
                proof="Re4",
                reply="5",
            ),
            Step(
                "5654444455",
                "two",
                "6",
                N_("Amber blocked, and it is your turn again. Keep going!"),
                right=N_("Whichever way Amber blocks, you make four next."),
                wrong=N_("Look at the rings. One disc can make both of them yours."),
                proof="Rc2 Rg2",
            ),
        ),
    ),
}
