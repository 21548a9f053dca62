"""The playable lessons of the Learn page, one for each tip. Tests prove every answer."""

from typing import NamedTuple


class Step(NamedTuple):
    moves: str
    task: str
    answers: str  # the right columns, from 1
    right: str
    wrong: str
    marks: str  # squares to ring after a try


LESSONS = {
    "centre": (
        Step(
            "",
            "You are Red. Start in the column that the most lines cross.",
            "4",
            "Yes. Seven lines pass through that cell, and only three through a corner.",
            "Not the best start. Every line across and every diagonal needs one column.",
            "d1",
        ),
        Step(
            "44",
            "Amber has played on top of you. Where now?",
            "4",
            "Yes. That cell is part of 13 lines, and no other move keeps Red’s win.",
            "That leaves the best cell on the board to Amber.",
            "d3",
        ),
    ),
    "threats": (
        Step(
            "443454",
            "You are Red. Both sides have three in a row. What comes first?",
            "26",
            "Yes. When you can win, there is no need to block.",
            "Ask the first question first: can I win now?",
            "b1 f1",
        ),
        Step(
            "544444423553",
            "You are Red, and cannot win this move. Can Amber win next?",
            "5",
            "Well spotted. Amber had three on the diagonal.",
            "Amber now wins on the ringed cell. Follow the diagonal down from it.",
            "e4",
        ),
    ),
    "double": (
        Step(
            "4455",
            "You are Red. Make three in a row with both ends open.",
            "36",
            "Two threats at once. Amber can block only one of them.",
            "That makes no double threat. Build along the bottom row.",
            "",
        ),
        Step(
            "5444444357233321",
            "You are Red. Make two threats, one on top of the other.",
            "5",
            "Amber must block the lower ring, and then you win on the upper.",
            "Look at the two rings. One disc can make both of them yours.",
            "e4 e5",
        ),
    ),
    "rows": (
        Step(
            "44444435715575655766633313",
            "You are Red, the first player. Make a threat on an odd row.",
            "1",
            "That threat is on row 3. Amber will run out of other moves and open it for you.",
            "Only one move wins. Which disc would give you four on the ringed cell?",
            "b3",
        ),
        Step(
            "444456324432522313335552511",
            "Now you are Amber, the second player. Make a threat on an even row.",
            "2",
            "That threat is on row 6. Leave row 5 of that column to Red, and it will be yours.",
            "That only draws. Which disc would give you four on the ringed cell?",
            "a6",
        ),
    ),
    "under": (
        Step(
            "442354444333573737727255",
            "You are Red. Some columns hand Amber the game. Play a safe one.",
            "267",
            "Safe. Amber wins on the rings, so leave the cells under them empty.",
            "Your disc gives Amber something to stand on. Stay out from under the rings.",
            "a2 e6",
        ),
    ),
}
