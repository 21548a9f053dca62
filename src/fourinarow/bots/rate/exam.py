"""A fixed set of positions, by stage of the game and kind of tactic, and a bot's answers."""

import json
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from ...board import Board
from ..match.contestants import Contestant, Forfeit
from ..match.lineups import Lineups

EXAM_FILE = Path(__file__).parents[2] / "data" / "exam.json"
STAGES = {"opening": range(1, 13), "middle": range(13, 25), "ending": range(25, 42)}  # by discs
A_SITTING = 20  # questions that count as one game: the bot is seeded and given its time anew


class ExamQuestion(NamedTuple):
    topic: str
    """One of STAGES, or a puzzle's idea."""
    moves: str
    right: list[int]


class ExamAnswer(NamedTuple):
    question: ExamQuestion
    column: int | None
    forfeit: str | None = None

    @property
    def is_right(self) -> bool:
        return self.column in self.question.right


def questions() -> list[ExamQuestion]:
    return [ExamQuestion(*row) for row in json.loads(EXAM_FILE.read_text(encoding="utf-8"))]


def sit(bot: Contestant, asked: Iterable[ExamQuestion], seed: int) -> list[ExamAnswer]:
    answers: list[ExamAnswer] = []
    for question in asked:
        try:
            if not answers or answers[-1].forfeit:
                bot.begin((seed + len(answers)) % 2**32)
            answers.append(ExamAnswer(question, bot.move(Board.parse(question.moves))))
        except Forfeit as forfeit:
            answers.append(ExamAnswer(question, None, str(forfeit)))
    return answers


def take_exam(bot: Lineups, asked: list[ExamQuestion], seed: int) -> Iterator[ExamAnswer]:
    def sitting(lineup: list[Contestant], start: int) -> list[ExamAnswer]:
        until_closed = takewhile(lambda _: not bot.is_closed, asked[start : start + A_SITTING])
        return sit(lineup[0], until_closed, seed * len(asked) + start)

    for answers in bot.map(sitting, range(0, len(asked), A_SITTING)):
        yield from answers
