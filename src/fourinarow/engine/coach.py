"""The kernel's coach, and its reports as Python values."""

from typing import NamedTuple

from ..kernel import report
from . import rules
from .loader import INT, MEMORY, bind
from .memory import Block
from .searcher import Searcher

_judge_move = bind("coach", "judge_move", MEMORY, MEMORY, MEMORY, INT, INT, MEMORY)
_hint = bind("coach", "hint", MEMORY, MEMORY, MEMORY, INT, MEMORY)
moves_to_win = bind("scores", "moves_to_win", INT, INT)


class Report(NamedTuple):
    """See kernel/report.py."""

    column: int
    score: int
    best_score: int
    best_columns: tuple[int, ...]
    verdict: str
    mood: str
    idea: str
    cells: frozenset[rules.Cell]
    idea_column: int
    line: tuple[int, ...]


def report_on(
    searcher: Searcher, deadline: float | None, position: int, column: int | None
) -> Report:
    """A report on a legal move or, with no column, a hint. The searcher must have one thread."""
    is_legal = rules.legal_columns(position) if column is None else rules.play(position, column)
    if not is_legal:
        raise ValueError("there is no such move to report on")
    block = Block(report.REPORT_WORDS)
    question = (_hint, position) if column is None else (_judge_move, position, column)
    searcher.run(searcher.stops, deadline, *question, block.argument)
    words = block.words
    return Report(
        column=words[report.COLUMN],
        score=words[report.SCORE],
        best_score=words[report.BEST_SCORE],
        best_columns=rules.COLUMNS_BY_BITS[words[report.BEST_COLUMNS]],
        verdict=report.VERDICTS[words[report.VERDICT]],
        mood=report.MOODS[words[report.MOOD]],
        idea=report.IDEAS[words[report.IDEA]],
        cells=rules.cells(words[report.IDEA_CELLS]),
        idea_column=words[report.IDEA_COLUMN],
        line=tuple(words[report.LINE : report.LINE + words[report.LENGTH]]),
    )
