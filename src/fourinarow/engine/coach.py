"""The kernel's coach, and its reports as Python values."""

from collections.abc import Sequence
from typing import NamedTuple

from ..kernel.coach import report
from ..kernel.coach.card import NONE
from . import rules
from .loader import INT, MEMORY, bind
from .memory import Block
from .searcher import Searcher

_judge_move = bind("coach.verdicts", "judge_move", MEMORY, MEMORY, MEMORY, INT, INT, INT, MEMORY)
_hint = bind("coach.verdicts", "hint", MEMORY, MEMORY, MEMORY, INT, MEMORY)
moves_to_win = bind("rules.scores", "moves_to_win", INT, INT)


class Report(NamedTuple):
    """See kernel/coach/report.py."""

    column: int
    score: int
    best_score: int
    best_columns: tuple[int, ...]
    verdict: str
    label: str
    mood: str
    idea: str
    cells: frozenset[rules.Cell]
    idea_column: int
    better: int
    mends: tuple[int, ...]
    needed: int
    traits: frozenset[str]
    line: tuple[int, ...]
    words: tuple[int, ...]
    """As the kernel wrote them, for it to make cards from."""


def report_on(
    searcher: Searcher,
    deadline: float | None,
    position: int,
    column: int | None,
    reply: int = NONE,
) -> Report:
    """A report on a legal move or, with no column, a hint. The searcher must have one thread."""
    is_legal = rules.legal_columns(position) if column is None else rules.play(position, column)
    if not is_legal or not NONE <= reply < rules.COLUMNS:
        raise ValueError("there is no such move to report on")
    block = Block(report.REPORT_WORDS)
    question = (_hint, position) if column is None else (_judge_move, position, column, reply)
    searcher.run(searcher.stops, deadline, *question, block.argument)
    return report_in(block.words)


def report_in(words: Sequence[int]) -> Report:
    traits = (name for bit, name in enumerate(report.TRAITS) if words[report.TRAIT_BITS] >> bit & 1)
    return Report(
        column=words[report.COLUMN],
        score=words[report.SCORE],
        best_score=words[report.BEST_SCORE],
        best_columns=rules.COLUMNS_BY_BITS[words[report.BEST_COLUMNS]],
        verdict=report.VERDICTS[words[report.VERDICT]],
        label=report.LABELS[words[report.LABEL]],
        mood=report.MOODS[words[report.MOOD]],
        idea=report.IDEAS[words[report.IDEA]],
        cells=rules.cells(words[report.IDEA_CELLS]),
        idea_column=words[report.IDEA_COLUMN],
        better=words[report.BETTER],
        mends=rules.COLUMNS_BY_BITS[words[report.MENDS]],
        needed=words[report.NEEDED],
        traits=frozenset(traits),
        line=tuple(words[report.LINE : report.LINE + words[report.LENGTH]]),
        words=tuple(words),
    )
