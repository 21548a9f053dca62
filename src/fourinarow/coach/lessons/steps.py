"""What a lesson is made of. tests/coach/test_lessons.py proves every answer, clue and mark."""

from typing import Literal, NamedTuple

from ...locales import N_

Goal = Literal["four", "block", "safe", "lines", "two", "win"]
"""What a step asks for, and so which columns are right.

four: make four. block: fill the hole where the other side would. safe: do not lose within two
moves. lines: take the hole in the most lines. two: make two threats that cannot both be stopped.
win: keep the win, however long it takes.
"""

IN_THE_RING = N_("Drop your disc in the ring.")
MISSED_FOUR = N_("You could have made four!")
FILL_THE_OUTLINE = N_("Play in the empty hole of the outline.")
AMBER_WINS = N_("Now Amber can make four at the triangle.")


class Step(NamedTuple):
    """One disc for the player to find.

    Marks are words with spaces between: "d1" is a ring, "!d1" a danger and "a1-d1" an outline.
    A four that can be made at once is outlined without being listed.
    """

    moves: str
    goal: Goal
    answers: str  # the right columns, from 1
    task: str
    right: str = ""
    wrong: str = ""  # true after every wrong column
    clue: str = ""  # takes the task's place after a miss, and points to right columns alone
    marks: str = ""  # shown with the task
    proof: str = ""  # takes the place of those marks with the clue, and after a right column
    reply: str = ""  # the other side's column, after which the next step goes on at once


class Lesson(NamedTuple):
    title: str
    summary: str
    steps: tuple[Step, ...]
    wordless: bool = False  # its words are for screen readers alone


def make_four(moves: str, answer: str, task: str, right: str) -> Step:
    return Step(moves, "four", answer, task, right, MISSED_FOUR, FILL_THE_OUTLINE)
