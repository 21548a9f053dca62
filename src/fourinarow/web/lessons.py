"""The playable lessons of the Learn page, one for each tip. Tests prove every answer."""

from typing import NamedTuple

from ..locales import N_


class Step(NamedTuple):
    moves: str
    task: str
    answers: str  # the right columns, from 1
    right: str
    wrong: str
    marks: str  # squares to ring after a try


class Lesson(NamedTuple):
    title: str
    steps: tuple[Step, ...]


LESSONS = {
    "centre": Lesson(
        N_("Take the centre"),
        (
            Step(
                "",
                N_("You are Red. Start in the column that the most lines cross."),
                "4",
                N_("Yes. Seven lines pass through that cell, and only three through a corner."),
                N_("Not the best start. Every line across and every diagonal needs one column."),
                "d1",
            ),
            Step(
                "44",
                N_("Amber has played on top of you. Where now?"),
                "4",
                N_("Yes. That cell is part of 13 lines, and no other move keeps Red’s win."),
                N_("That leaves the best cell on the board to Amber."),
                "d3",
            ),
        ),
    ),
    "threats": Lesson(
        N_("Check both sides’ threats"),
        (
            Step(
                "443454",
                N_("You are Red. Both sides have three in a row. What comes first?"),
                "26",
                N_("Yes. When you can win, there is no need to block."),
                N_("Ask the first question first: can I win now?"),
                "b1 f1",
            ),
            Step(
                "544444423553",
                N_("You are Red, and cannot win this move. Can Amber win next?"),
                "5",
                N_("Well spotted. Amber had three on the diagonal."),
                N_("Amber now wins on the ringed cell. Follow the diagonal down from it."),
                "e4",
            ),
        ),
    ),
    "double": Lesson(
        N_("Build double threats"),
        (
            Step(
                "4455",
                N_("You are Red. Make three in a row with both ends open."),
                "36",
                N_("Two threats at once. Amber can block only one of them."),
                N_("That makes no double threat. Build along the bottom row."),
                "",
            ),
            Step(
                "5444444357233321",
                N_("You are Red. Make two threats, one on top of the other."),
                "5",
                N_("Amber must block the lower ring, and then you win on the upper."),
                N_("Look at the two rings. One disc can make both of them yours."),
                "e4 e5",
            ),
        ),
    ),
    "rows": Lesson(
        N_("Odd and even rows"),
        (
            Step(
                "44444435715575655766633313",
                N_("You are Red, the first player. Make a threat on an odd row."),
                "1",
                N_(
                    "That threat is on row 3. "
                    "Amber will run out of other moves and open it for you."
                ),
                N_("Only one move wins. Which disc would give you four on the ringed cell?"),
                "b3",
            ),
            Step(
                "444456324432522313335552511",
                N_("Now you are Amber, the second player. Make a threat on an even row."),
                "2",
                N_(
                    "That threat is on row 6. "
                    "Leave row 5 of that column to Red, and it will be yours."
                ),
                N_("That only draws. Which disc would give you four on the ringed cell?"),
                "a6",
            ),
        ),
    ),
    "under": Lesson(
        N_("Stay out from under a threat"),
        (
            Step(
                "442354444333573737727255",
                N_("You are Red. Some columns hand Amber the game. Play a safe one."),
                "267",
                N_("Safe. Amber wins on the rings, so leave the cells under them empty."),
                N_("Your disc gives Amber something to stand on. Stay out from under the rings."),
                "a2 e6",
            ),
        ),
    ),
}
