"""The coach: a verdict on each move of a game, and hints."""

from collections.abc import Iterable
from typing import NamedTuple

from ..board import Board
from ..content.colours import SIDE_NAMES
from ..engine.coach import Report, moment_in, moves_to_win, report_on
from ..engine.rules import Cell
from ..kernel.coach.story import NONE
from ..locales import in_english
from ..solver import deadline_after, require_board, shared_searcher, unfinished_key
from .sentences import FURTHEST_WIN, HINTS, NEAREST_WIN, OUTCOMES, PLAY, REASONS, WIN_AHEAD


class MoveReview(NamedTuple):
    """One move of a game. Scores are for the player who made it, and columns count from 0."""

    column: int
    score: int
    best_columns: tuple[int, ...]
    verdict: str
    """"best", "good" (the same outcome) or "mistake"."""
    text: str
    best_score: int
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


def values_for(board: Board, report: Report) -> dict[str, object]:
    """What fills the catalogue's sentences."""
    discs = len(board.moves)
    return {
        "mover": SIDE_NAMES[discs % 2],
        "other": SIDE_NAMES[1 - discs % 2],
        "column": report.column + 1,
        "idea_column": report.idea_column + 1,
        "better": report.better + 1,
        "count": moves_to_win(discs, report.score),
    }


def in_words(board: Board, report: Report) -> MoveReview:
    reason = f"{report.mood} {report.idea}"
    outcome = "kept" if report.verdict != "mistake" else "lost" if report.score < 0 else "let slip"
    return MoveReview(
        column=report.column,
        score=report.score,
        best_columns=report.best_columns,
        verdict=report.verdict,
        text=REASONS.get(reason, OUTCOMES[outcome]).named.format_map(values_for(board, report)),
        best_score=report.best_score,
        reason=reason if reason in REASONS else None,
        cells=report.cells,
        line=report.line,
    )


def reports_on(board: Board, timeout: float | None = None) -> list[Report]:
    require_board(board)
    searcher, deadline = shared_searcher(), deadline_after(timeout)
    reports: list[Report] = []
    reply = NONE
    while board.moves:  # Backwards, since each search then starts from the last one's results.
        board, column = board.undo(), board.moves[-1]
        reports.append(report_on(searcher, deadline, board.key, column, reply))
        reply = column
    return reports[::-1]


def worded(board: Board, reports: list[Report]) -> list[MoveReview]:
    return [in_words(Board(board.moves[:index]), each) for index, each in enumerate(reports)]


def deciding_in(board: Board, reports: list[Report]) -> int | None:
    return moment_in(reports, "deciding", len(board.moves) % 2 if board.winner else None)


def accuracy(reports: Iterable[Report]) -> tuple[int, int]:
    """Of the moves where a mistake could be made: how many were none, and how many there were."""
    verdicts = [each.verdict for each in reports if "mattered" in each.traits]
    return len(verdicts) - verdicts.count("mistake"), len(verdicts)


def review(board: Board, timeout: float | None = None) -> list[MoveReview]:
    """One record for each move of a game, finished or not. The first player is called Red."""
    return worded(board, reports_on(board, timeout))


def deciding_move(board: Board, timeout: float | None = None) -> int | None:
    """The index in `review(board)` of the move that lost the game: the loser's last real chance.

    None if nobody has won, or if the loser made no mistake.
    """
    require_board(board)
    return deciding_in(board, reports_on(board, timeout)) if board.winner else None


def hint_report(board: Board) -> Report:
    return report_on(shared_searcher(), None, unfinished_key(board), None)


def hint(board: Board) -> Hint:
    report = hint_report(board)
    values, words = values_for(board, report), HINTS[f"{report.mood} {report.idea}"]
    moves = moves_to_win(len(board.moves), report.score)
    is_near = report.score > 0 and NEAREST_WIN <= moves <= FURTHEST_WIN
    nudge = [WIN_AHEAD, words.nudge] if is_near else [words.nudge]
    said = (
        " ".join(in_english(each, **values) for each in part) for part in (nudge, [PLAY, words.why])
    )
    return Hint(next(said), next(said), report.column)
