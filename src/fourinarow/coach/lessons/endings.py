"""Odd and even rows, and who runs out of moves."""

from ...kernel.shape import COLUMNS, ROWS
from ...locales import N_
from .steps import Lesson, Step

EACH_ROW = [f"a{row + 1}-{chr(ord('a') + COLUMNS - 1)}{row + 1}" for row in range(ROWS)]
ODD_ROWS, EVEN_ROWS = " ".join(EACH_ROW[::2]), " ".join(EACH_ROW[1::2])

NO_THREAT = N_("That makes no new threat.")
LEAVE_A_GAP = N_("Play in the outline. The hole that is left will be your threat.")
RED_BLOCKS = N_("Now Red blocks your threat. Leave the hole under it for Red.")
AMBER_BLOCKS = N_("Now Amber just blocks your threat. Leave the hole under it for Amber.")

LESSONS = {
    "rows": Lesson(
        N_("Odd rows"),
        N_("Going first? Rows 1, 3 and 5 are yours."),
        (
            Step(
                "434446534333455526632226621255611111",
                "win",
                "7",
                N_(
                    "One column is left, so you take turns going up it. "
                    "You get its holes in the outlined rows."
                ),
                marks=ODD_ROWS,
                reply="7",
            ),
            Step(
                "43444653433345552663222662125561111177",
                "win",
                "7",
                N_(
                    "Count from the bottom. You went first, and you got row 1. Amber got row 2. "
                    "Go on."
                ),
                marks=ODD_ROWS,
                reply="7",
            ),
            Step(
                "4344465343334555266322266212556111117777",
                "four",
                "7",
                N_("You got row 3, and Amber got row 4. Who gets row 5?"),
                right=N_("You do! The first player gets the odd rows: 1, 3 and 5."),
                marks="d5-g5",
            ),
            Step(
                "4444536734433576557677566513316217",
                "win",
                "1",
                N_("The odd rows are outlined. Make a threat on one of them."),
                right=N_("Your threat is on row 3, an odd row. It will come to you."),
                wrong=NO_THREAT,
                clue=LEAVE_A_GAP,
                marks=ODD_ROWS,
                proof="a4-d1",
            ),
        ),
    ),
    "even": Lesson(
        N_("Even rows"),
        N_("Going second? Rows 2, 4 and 6 are yours."),
        (
            Step(
                "44535334674344252122335552161211177",
                "win",
                "7",
                N_(
                    "You went second, and your threat is on row 4. Red just played. "
                    "Go on top of Red."
                ),
                wrong=RED_BLOCKS,
                marks="c1-f4",
                reply="7",
            ),
            Step(
                "4453533467434425212233555216121117777",
                "win",
                "7",
                N_("Do it again. When you always go on top, you get rows 2, 4 and 6."),
                wrong=RED_BLOCKS,
                clue=N_("Go on top of the disc that Red just played."),
                marks=EVEN_ROWS,
                proof="c1-f4",
                reply="6",
            ),
            Step(
                "445353346743442521223355521612111777776",
                "four",
                "6",
                N_("Red had to play under your threat. Make four!"),
                right=N_("The second player gets the even rows: 2, 4 and 6."),
            ),
            Step(
                "4444352144551336536722763375577622766",
                "win",
                "2",
                N_("The even rows are outlined. Make a threat on one of them."),
                right=N_("Row 6 is an even row, so that hole will be yours."),
                wrong=NO_THREAT,
                clue=LEAVE_A_GAP,
                marks=EVEN_ROWS,
                proof="a6-d6",
            ),
        ),
    ),
    "waiting": Lesson(
        N_("Who runs out of moves?"),
        N_("Nobody may pass. Make them go under."),
        (
            Step(
                "4453764453554473322773525322271711",
                "win",
                "1",
                N_(
                    "Your threat is the gap in the outline. You win if Amber plays under it. "
                    "Wait: play somewhere else."
                ),
                wrong=AMBER_BLOCKS,
                marks="d1-g4",
                reply="1",
            ),
            Step(
                "445376445355447332277352532227171111",
                "win",
                "1",
                N_("Amber is waiting too. Count the safe holes. Who gets the last one?"),
                wrong=AMBER_BLOCKS,
                marks="d1-g4",
                reply="6",
            ),
            Step(
                "44537644535544733227735253222717111116",
                "four",
                "6",
                N_("Amber ran out of safe moves, and nobody may pass. Make four!"),
                right=N_("A threat on your own row wins if you can wait."),
                marks="d1-g4",
            ),
            Step(
                "44444435715575655766633313",
                "win",
                "1",
                N_(
                    "Put it all together. "
                    "You went first: make a threat on an odd row, below Amber’s triangle."
                ),
                right=N_(
                    "Yours is on row 3, under Amber’s. Amber will run out of safe moves first."
                ),
                wrong=NO_THREAT,
                clue=LEAVE_A_GAP,
                marks="!b4",
                proof="a3-d3 !b4",
            ),
        ),
    ),
}
