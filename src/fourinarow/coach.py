"""The coach: a verdict on each move of a game, and hints."""

from typing import NamedTuple

from babel.lists import format_list

from .board import Board
from .colours import SIDE_NAMES
from .engine.coach import Report, moves_to_win, report_on
from .engine.rules import Cell
from .locales import in_english
from .sentences import ADVICE, NUDGES, OUTCOMES, REASONS
from .solver import deadline_after, require_board, shared_searcher, unfinished_key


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


def blanks_for(board: Board, report: Report) -> dict[str, object]:
    """What fills the catalogue's sentences."""
    discs = len(board.moves)
    return {
        "mover": SIDE_NAMES[discs % 2],
        "other": SIDE_NAMES[1 - discs % 2],
        "column": report.column + 1,
        "idea_column": report.idea_column + 1,
        "better": format_list([str(each + 1) for each in report.best_columns], "or", "en"),
        "count": moves_to_win(discs + 1, -report.score),
    }


def in_words(board: Board, report: Report) -> MoveReview:
    reason = f"{report.mood} {report.idea}"
    outcome = f"{outcome_name(report.best_score)} {outcome_name(report.score)}"
    if board.play(report.column).is_over:
        outcome = "over"
    messages = [REASONS.get(reason, ""), OUTCOMES[outcome]]
    return MoveReview(
        column=report.column,
        score=report.score,
        best_columns=report.best_columns,
        verdict=report.verdict,
        text=" ".join(in_english(each, **blanks_for(board, report)) for each in messages if each),
        best_score=report.best_score,
        reason=reason if reason in REASONS else None,
        cells=report.cells,
        line=report.line,
    )


def review(board: Board, timeout: float | None = None) -> list[MoveReview]:
    """One record for each move of a game, finished or not. The first player is called Red."""
    require_board(board)
    searcher, deadline = shared_searcher(), deadline_after(timeout)
    records = []
    while board.moves:  # Backwards, since each search then starts from the last one's results.
        board, column = board.undo(), board.moves[-1]
        records.append(in_words(board, report_on(searcher, deadline, board.key, column)))
    return records[::-1]


def hint_report(board: Board) -> Report:
    return report_on(shared_searcher(), None, unfinished_key(board), None)


def hint(board: Board) -> Hint:
    report = hint_report(board)
    blanks = blanks_for(board, report)
    text = f"{ADVICE.format_map(blanks)} {in_words(board, report).text}"
    return Hint(NUDGES[report.idea].format_map(blanks), text, report.column)
