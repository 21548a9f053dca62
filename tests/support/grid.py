"""The game on a plain grid, sharing nothing with the kernel, to check the kernel against."""

import json
import random
from functools import cache
from pathlib import Path

CLASSIC = 7, 6


@cache
def lines_through(size):
    """By cell, every four in a row that holds it."""
    cells = [(column, row) for column in range(size[0]) for row in range(size[1])]
    lines = [
        [(column + across * step, row + up * step) for step in range(4)]
        for column, row in cells
        for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    ]
    lines = [line for line in lines if line[-1] in cells]
    return {cell: [line for line in lines if cell in line] for cell in cells}


@cache
def threes_with(size):
    return {
        cell: [tuple(other for other in line if other != cell) for line in lines]
        for cell, lines in lines_through(size).items()
    }


LINES_THROUGH = lines_through(CLASSIC)
LINES = [line for cell, lines in LINES_THROUGH.items() for line in lines if line[0] == cell]


def cases(name):
    path = Path(__file__).parents[1] / "cases" / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8"))


class Grid:
    def __init__(self, moves=(), size=CLASSIC):
        self.cells, self.threes = {}, threes_with(size)
        self.heights, self.rows = [0] * size[0], size[1]
        for column in moves:
            self.drop(column)

    @property
    def turn(self):
        return len(self.cells) % 2

    def drop(self, column):
        self.cells[column, self.heights[column]] = self.turn
        self.heights[column] += 1

    def lift(self, column):
        self.heights[column] -= 1
        del self.cells[column, self.heights[column]]

    def open_columns(self):
        return [column for column, height in enumerate(self.heights) if height < self.rows]

    def winning_cells(self):
        return {cell for cell, side in self.cells.items() if self.completes(cell, side)}

    def legal_moves(self):
        return [] if self.winning_cells() else self.open_columns()

    def completes(self, cell, side):
        owner = self.cells.get
        for one, two, three in self.threes[cell]:  # `any` would double the tests' time.
            if owner(one) == side and owner(two) == side and owner(three) == side:
                return True
        return False

    def winning_columns(self, side):
        return [c for c in self.open_columns() if self.completes((c, self.heights[c]), side)]

    def values(self, depth):
        """Minimax by column: the discs of look-ahead left over at a win, negative for a loss."""
        values = {}
        for column in self.open_columns():
            if self.completes((column, self.heights[column]), self.turn):
                values[column] = depth
                continue
            self.drop(column)
            values[column] = -max(self.values(depth - 1).values(), default=0) if depth > 1 else 0
            self.lift(column)
        return values


def quiet_game(seed, discs, size=CLASSIC):
    """Random moves, of which none wins: an unfinished game of exactly this many discs."""
    dice = random.Random(seed)
    while True:
        grid, moves = Grid((), size), []
        while len(moves) < discs:
            winning = grid.winning_columns(grid.turn)
            columns = [column for column in grid.open_columns() if column not in winning]
            if not columns:
                break
            moves.append(dice.choice(columns))
            grid.drop(moves[-1])
        else:
            return moves


def minimax(moves, size=CLASSIC):
    """Pons's score of every column, on the plain grid."""
    grid = Grid(moves, size)

    def win_now():
        return (len(grid.threes) + 1 - len(grid.cells)) // 2

    def column_scores():
        scores = {}
        for column in grid.open_columns():
            if grid.completes((column, grid.heights[column]), grid.turn):
                scores[column] = win_now()
            else:
                grid.drop(column)
                scores[column] = -value(frozenset(grid.cells.items()))
                grid.lift(column)
        return scores

    @cache
    def value(_cells):
        if grid.winning_columns(grid.turn):
            return win_now()
        return max(column_scores().values(), default=0)

    return column_scores()
