"""Whether a position is a puzzle, and the idea that solves it.

docs/develop/architecture.md defines each idea.
The tests that need no search come first, because most positions fail them.
"""

from collections.abc import Container
from typing import NamedTuple

from fourinarow import Board
from fourinarow.engine.rules import CLASSIC_RULES
from fourinarow.kernel.coach import report
from fourinarow.kernel.coach.tactics import find_tactic, tactic_with
from fourinarow.kernel.rules import bitboard as bits
from fourinarow.kernel.shape import ALL_CELLS, EVEN_ROWS, ODD_ROWS
from fourinarow.labelling import local_solver

LONGEST_FORCING = 5  # moves, the winning one included
LONGEST_QUIET = 4
ENDING_DISCS = 24  # from here a person can count the holes that are left
FEWEST_COLUMNS = 3  # in an ending, or with columns to stay out of
USUAL_COLUMNS = 5

TACTICS = {report.DOUBLE: "double", report.STACKED: "stacked", report.FORCING: "forcing"}


class Solution(NamedTuple):
    idea: str
    length: int  # the moves to win in, or in which a wrong try loses
    columns: list[int]  # every right first move


class Subject:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.mover, self.occupied = bits.mover_in(board.key), bits.occupied_in(board.key)
        self.other = self.mover ^ self.occupied
        playable = bits.playable_cells(self.occupied)
        self.cells = {column: playable & bits.column_cells(column) for column in board.legal_moves}

    def columns_in(self, cells: int) -> list[int]:
        return [column for column, cell in self.cells.items() if cell & cells]

    def threatens(self, column: int) -> bool:
        cell = self.cells[column]
        return bits.wins_now(self.mover | cell, self.occupied | cell) != 0

    def length_of(self, score: int) -> int:
        return int(CLASSIC_RULES.moves_to_win(len(self.board.moves), score))


def has_tactic(discs: int, occupied: int, length: int) -> bool:
    """Whether these discs, were it their move, would win by threats alone."""
    notes = [0] * report.REPORT_WORDS
    return bool(find_tactic(notes, 0, discs, occupied, ALL_CELLS, length - 1))


def under(it: Subject) -> Solution | None:
    unsafe = it.columns_in(bits.cells_under(bits.threats(it.other, it.occupied)))
    safe = [column for column in it.cells if column not in unsafe]
    if not 0 < len(safe) <= len(unsafe):
        return None
    scores = local_solver().scores(it.board)
    is_sound = all(scores[column] >= 0 for column in safe)
    return Solution("under", 1, safe) if is_sound else None


def prevent(it: Subject) -> Solution | None:
    if not has_tactic(it.other, it.occupied, 2) or has_tactic(it.mover, it.occupied, 4):
        return None
    right = [
        column
        for column, cell in it.cells.items()
        if not has_tactic(it.other, it.occupied | cell, 2)
    ]
    if not 0 < len(right) <= len(it.cells) // 2 or any(map(it.threatens, right)):
        return None
    scores = local_solver().scores(it.board)
    is_sound = all(scores[column] >= 0 for column in right)
    return Solution("prevent", 2, right) if is_sound else None


def quick_win(it: Subject, score: int) -> Solution | None:
    """Every fastest move must win by the same idea."""
    length = it.length_of(score)
    if length > LONGEST_FORCING:
        return None
    best = [column for column, each in local_solver().scores(it.board).items() if each == score]
    ideas = set()
    for column in best:
        cell, notes = it.cells[column], [0] * report.REPORT_WORDS
        idea = TACTICS.get(tactic_with(notes, 0, it.mover, it.occupied, cell, length - 1))
        if not idea and 2 < length <= LONGEST_QUIET and not it.threatens(column):
            is_new = not has_tactic(it.mover, it.occupied, LONGEST_FORCING + 1)
            if is_new and has_tactic(it.mover | cell, it.occupied | cell, length - 1):
                idea = "quiet"
        ideas.add(idea)
    idea = ideas.pop()
    return Solution(idea, length, best) if idea and not ideas and len(best) <= 2 else None


def ending(it: Subject, score: int) -> Solution | None:
    """The only winning move makes a threat on a row of its own, and best play ends in that hole."""
    solver = local_solver()
    column, *others = (column for column, each in solver.scores(it.board).items() if each > 0)
    if others or it.threatens(column) or it.length_of(score) <= LONGEST_QUIET:
        return None
    cell, is_first = it.cells[column], bits.first_player_moves(it.occupied)
    made = bits.threats(it.mover | cell, it.occupied | cell) & ~bits.threats(it.mover, it.occupied)
    made &= ODD_ROWS if is_first else EVEN_ROWS
    line = [it.board]
    while made and not line[-1].is_over:
        line.append(line[-1].play(solver.best_move(line[-1])))
    if not made:
        return None
    stuck, last = Subject(line[-3]), Subject(line[-2])
    if bits.wins_now(stuck.other, stuck.occupied) or not last.cells[line[-1].moves[-1]] & made:
        return None
    return Solution("odd" if is_first else "even", it.length_of(score), [column])


def solution_of(board: Board, wanted: Container[str]) -> Solution | None:
    """`wanted` only spares searches: the idea found may be another."""
    it, solver = Subject(board), local_solver()
    is_open = len(it.cells) >= USUAL_COLUMNS
    if len(it.cells) < FEWEST_COLUMNS:
        return None
    if wins := it.columns_in(bits.wins_now(it.mover, it.occupied)):
        return Solution("four", 1, wins) if is_open and len(wins) == 1 else None
    if blocks := it.columns_in(bits.wins_now(it.other, it.occupied)):
        is_sound = "block" in wanted and is_open and solver.outcome(board) >= 0
        return Solution("block", 1, blocks) if is_sound else None
    if "prevent" in wanted and is_open and (found := prevent(it)):
        return found
    if "under" in wanted and not has_tactic(it.mover, it.occupied, 3) and (found := under(it)):
        return found
    is_ending = len(board.moves) >= ENDING_DISCS
    wants_win = is_open and any(idea in wanted for idea in (*TACTICS.values(), "quiet"))
    if not (is_ending or wants_win) or (score := solver.score(board)) <= 0:
        return None
    found = quick_win(it, score) if wants_win else None
    return found or (ending(it, score) if is_ending else None)
