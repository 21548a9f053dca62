"""Prove a puzzle and its idea on the plain grid, with nothing from the kernel."""

from contextlib import contextmanager

from fourinarow import Board
from tests.support.grid import Grid

EVER = 21


@contextmanager
def disc(grid, column, side):
    grid.cells[column, grid.heights[column]] = side
    grid.heights[column] += 1
    try:
        yield
    finally:
        grid.lift(column)


class Prover:
    def __init__(self, moves):
        self.grid = Grid(int(digit) - 1 for digit in moves)
        self.known = {}

    def wins_with(self, column, side, length, by_threats=False):
        """Whether this move makes four within `length` moves, whatever the defence."""
        grid = self.grid
        if grid.completes((column, grid.heights[column]), side):
            return True
        with disc(grid, column, side):
            if length == 1 or grid.winning_columns(1 - side):
                return False
            replies = grid.winning_columns(side)[:1] or ([] if by_threats else grid.open_columns())
            for reply in replies:
                with disc(grid, reply, 1 - side):
                    if not self.wins(side, length - 1, by_threats):
                        return False
            return bool(replies)

    def wins(self, side, length, by_threats=False):
        grid = self.grid
        key = frozenset(grid.cells.items()), side, length, by_threats
        if key not in self.known:
            self.known[key] = bool(grid.winning_columns(side)) or any(
                self.wins_with(column, side, length, by_threats) for column in grid.open_columns()
            )
        return self.known[key]

    def winners(self, length):
        side = self.grid.turn
        return [c for c in self.grid.open_columns() if self.wins_with(c, side, length)]

    def savers(self, length):
        found, side = [], self.grid.turn
        for column in self.grid.open_columns():
            with disc(self.grid, column, side):
                found += [] if self.wins(1 - side, length) else [column]
        return found


def prove_save(it, idea, length):
    grid, side = it.grid, it.grid.turn
    answers = it.savers(length)
    assert 0 < len(answers) <= len(grid.open_columns()) / 2
    assert not grid.winning_columns(side)
    assert length == (2 if idea == "prevent" else 1)
    assert grid.winning_columns(1 - side) == (answers if idea == "block" else [])
    if idea == "prevent":
        assert it.wins(1 - side, 2, by_threats=True)
        for column in answers:
            with disc(grid, column, side):
                assert not grid.winning_columns(side)
    return answers


def prove_win(it, idea, length):
    grid, side = it.grid, it.grid.turn
    answers = it.winners(length)
    assert 0 < len(answers) <= 2
    assert length == 1 or not it.wins(side, length - 1)
    assert length in {"four": [1], "double": [2], "stacked": [2]}.get(idea, [3, 4, 5])
    for column in answers:
        assert it.wins_with(column, side, length, by_threats=True) == (idea != "quiet")
        with disc(grid, column, side):
            threats = len(grid.winning_columns(side))
            if idea == "quiet":
                assert not threats
                assert it.wins(side, length - 1, by_threats=True)
            elif idea != "four":
                assert threats > 1 if idea == "double" else threats == 1
    return answers


def prove_plan(it, idea, moves, solver):
    """The solver only suggests the line. That the move alone wins is proved here."""
    grid, side = it.grid, it.grid.turn
    (answer,) = it.winners(EVER)
    board = Board.parse(moves).play(answer)
    while not board.is_over:
        board = board.play(solver.best_move(board))
    stuck, last = Grid(board.moves[:-2]), Grid(board.moves[:-1])
    hole = board.moves[-1], last.heights[board.moves[-1]]
    assert side == last.turn == hole[1] % 2 == (idea == "even")
    assert last.completes(hole, side)
    assert not grid.completes(hole, side)
    with disc(grid, answer, side):
        assert grid.completes(hole, side)
    assert not stuck.winning_columns(side)
    assert all(stuck.completes((c, stuck.heights[c] + 1), side) for c in stuck.open_columns())
    return [answer]


def prove(idea, puzzle, solver):
    """Returns the right first moves."""
    it = Prover(puzzle.moves)
    assert not it.grid.winning_cells()
    if idea in ("odd", "even"):
        return prove_plan(it, idea, puzzle.moves, solver)
    prover = prove_save if idea in ("block", "under", "prevent") else prove_win
    return prover(it, idea, puzzle.length)
