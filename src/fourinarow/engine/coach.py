"""The kernel's coach, and its reports as Python values."""

from collections.abc import Sequence
from typing import NamedTuple

from ..kernel.coach import report
from ..kernel.coach.card import NONE
from ..kernel.rules.scores import UNKNOWN
from ..kernel.sizes import CLASSIC, Size
from .loader import INT, MEMORY
from .memory import Block
from .rules import COLUMNS_BY_BITS, Cell, rules_for
from .searcher import Searcher
from .sized import Sized

_judge_move = Sized("coach.verdicts", "judge_move", MEMORY, MEMORY, MEMORY, INT, INT, INT, MEMORY)
_hint = Sized("coach.verdicts", "hint", MEMORY, MEMORY, MEMORY, INT, MEMORY)
_judge_by_looking = Sized("coach.looking", "judge_by_looking", INT, INT, INT, MEMORY)
_hint_by_looking = Sized("coach.looking", "hint_by_looking", INT, MEMORY)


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
    cells: frozenset[Cell]
    idea_column: int
    better: int
    mends: tuple[int, ...]
    needed: int
    traits: frozenset[str]
    line: tuple[int, ...]
    words: tuple[int, ...]
    """As the kernel wrote them, for it to make cards from."""
    size: Size


def report_on(
    searcher: Searcher,
    deadline: float | None,
    position: int,
    column: int | None,
    reply: int = NONE,
    size: Size = CLASSIC,
    nodes: int | None = None,
) -> Report:
    """A report on a legal move or, with no column, a hint. The searcher must have one thread.

    If the search takes more than `nodes`, the verdict is "unknown" and the scores are UNKNOWN.
    """
    rules = rules_for(size)
    is_legal = rules.legal_columns(position) if column is None else rules.play(position, column)
    if not is_legal or not NONE <= reply < size.columns:
        raise ValueError("there is no such move to report on")
    block = Block(report.REPORT_WORDS, size=size)
    search, move = (_hint, ()) if column is None else (_judge_move, (column, reply))
    question = position, *move, block.argument
    if nodes is None:
        searcher.run(searcher.stops, deadline, search[size], *question)
    elif not nodes or searcher.run_within(nodes, deadline, search[size], *question) == UNKNOWN:
        (_hint_by_looking if column is None else _judge_by_looking)[size](*question)
    return report_in(list(block.words), size)


def report_in(words: Sequence[int], size: Size = CLASSIC) -> Report:
    traits = (name for bit, name in enumerate(report.TRAITS) if words[report.TRAIT_BITS] >> bit & 1)
    return Report(
        column=words[report.COLUMN],
        score=words[report.SCORE],
        best_score=words[report.BEST_SCORE],
        best_columns=COLUMNS_BY_BITS[words[report.BEST_COLUMNS]],
        verdict=report.VERDICTS[words[report.VERDICT]],
        label=report.LABELS[words[report.LABEL]],
        mood=report.MOODS[words[report.MOOD]],
        idea=report.IDEAS[words[report.IDEA]],
        cells=rules_for(size).cells(words[report.IDEA_CELLS]),
        idea_column=words[report.IDEA_COLUMN],
        better=words[report.BETTER],
        mends=COLUMNS_BY_BITS[words[report.MENDS]],
        needed=words[report.NEEDED],
        traits=frozenset(traits),
        line=tuple(words[report.LINE : report.LINE + words[report.LENGTH]]),
        words=tuple(words),
        size=size,
    )
