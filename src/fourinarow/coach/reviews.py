"""The coach: a verdict on each move of a game, and hints."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..board import Board
from ..content.colours import SIDE_NAMES
from ..engine.cards import Remark, Reviewed, hint_card
from ..engine.coach import Report, report_on
from ..engine.rules import Cell
from ..kernel.coach.card import NONE
from ..kernel.sizes import CLASSIC
from ..locales import in_english
from ..solver import deadline_after, require_board, shared_searcher, unfinished_key
from .words import PHRASES

# Only 7x6 has a book. On other sizes a search stops here, and the coach says what it could prove.
MOST_NODES = 1_000_000
NODES_ONCE_TOO_DEEP = 50_000  # Earlier moves will seldom be less so.


class MoveReview(NamedTuple):
    """One move of a game. Scores are for the player who made it, and columns count from 0."""

    column: int
    score: int | None
    best_columns: tuple[int, ...]
    verdict: str
    """"best", "good" (the same outcome) or "mistake". Off 7x6, "unknown" has no scores."""
    text: str
    best_score: int | None
    reason: str | None
    """Such as "missed block", when one can be proved."""
    cells: frozenset[Cell]
    """Those that show the reason."""
    line: tuple[int, ...]
    """Moves that show the reason or the outcome, from the position before this one."""


class Hint(NamedTuple):
    nudge: str
    text: str
    column: int


def outcome_name(score: int) -> str:
    return "win" if score > 0 else "loss" if score < 0 else "draw"


def in_words(*remarks: Remark | None, viewer: int = NONE) -> str:
    """In English. The `viewer` is told of their own side as "you"."""
    said = []
    for phrase, side, column, count in filter(None, remarks):
        voices = PHRASES[phrase]
        voice = {side: voices.mover, 1 - side: voices.other}.get(viewer) or voices.named
        names = {"mover": SIDE_NAMES[side], "other": SIDE_NAMES[1 - side]}
        said.append(in_english(voice, **names, column=column + 1, count=count))
    return " ".join(said)


def nodes_for(board: Board, is_likely_too_deep: bool = False) -> int | None:
    if board.size == CLASSIC:
        return None
    return NODES_ONCE_TOO_DEEP if is_likely_too_deep else MOST_NODES


def reports_on(board: Board, timeout: float | None = None, start: int = 0) -> list[Report]:
    """On each move after the first `start`."""
    require_board(board)
    searcher, deadline = shared_searcher(board.size), deadline_after(timeout)
    reports: list[Report] = []
    reply = NONE
    while len(board.moves) > start:  # Backwards, so each search has the last one's results.
        board, column = board.undo(), board.moves[-1]
        nodes = nodes_for(board, bool(reports) and reports[-1].verdict == "unknown")
        reports.append(report_on(searcher, deadline, board.key, column, reply, board.size, nodes))
        reply = column
    return reports[::-1]


def worded(reports: Sequence[Report], start: int = 0) -> list[MoveReview]:
    game = Reviewed(reports, start)
    return [
        MoveReview(
            column=report.column,
            score=None if report.verdict == "unknown" else report.score,
            best_columns=report.best_columns,
            verdict=report.verdict,
            text=in_words(*game.move_card(index).text),
            best_score=None if report.verdict == "unknown" else report.best_score,
            reason=None if report.idea == "none" else f"{report.mood} {report.idea}",
            cells=report.cells,
            line=report.line,
        )
        for index, report in enumerate(reports, start)
    ]


def accuracy(reports: Iterable[Report]) -> tuple[int, int]:
    """Of the big choices among these moves: how many were right, and how many there were."""
    wrong = ["at fault" in each.traits for each in reports if "choice" in each.traits]
    return wrong.count(False), len(wrong)


def review(board: Board, timeout: float | None = None) -> list[MoveReview]:
    """One record for each move of a game, finished or not. The first player is called Red."""
    return worded(reports_on(board, timeout))


def deciding_move(board: Board, timeout: float | None = None) -> int | None:
    """The index in `review(board)` of the move that lost the game: the loser's last real chance.

    None if nobody has won, if the loser made no mistake, or if that is too deep to know.
    """
    require_board(board)
    return Reviewed(reports_on(board, timeout)).deciding if board.winner else None


def hint_report(board: Board) -> Report:
    key, size = unfinished_key(board), board.size
    return report_on(shared_searcher(size), None, key, None, size=size, nodes=nodes_for(board))


def hint(board: Board) -> Hint:
    report = hint_report(board)
    nudge, text = (in_words(*hint_card(report, is_answer).text) for is_answer in (False, True))
    return Hint(nudge, text, report.column)
