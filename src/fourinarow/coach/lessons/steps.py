"""What a lesson is made of. tests/coach/test_lessons.py proves every answer and every mark."""

from typing import Literal, NamedTuple

Goal = Literal["four", "block", "safe", "lines", "two", "win"]
"""What a step asks for, and so which columns are right.

four: make four. block: fill the hole where the other side would. safe: do not lose within two
moves. lines: take the hole in the most lines. two: make two threats that cannot both be stopped.
win: keep the win, however long it takes.
"""


class Step(NamedTuple):
    """One disc for the player to find.

    Marks are words with spaces between. "Rb1" and "Ab1" ring a hole where Red or Amber would make
    four, and "b1" the right hole. "+b1" picks out a disc of the player's shape. ".b" puts a dot in
    each hole of a column, in the colour of the side that will get it.
    """

    moves: str
    goal: Goal
    answers: str  # the right columns, from 1
    task: str
    right: str = ""
    wrong: str = ""
    marks: str = ""  # shown with the task
    proof: str = ""  # marks that the right disc makes true; their rings are the clue after a miss
    reply: str = ""  # the other side's column, after which the next step goes on at once


class Lesson(NamedTuple):
    title: str
    summary: str
    steps: tuple[Step, ...]
    wordless: bool = False  # its words are for screen readers alone
