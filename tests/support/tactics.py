"""Threats and tactics on the plain grid, to check what the coach says of them."""

from contextlib import contextmanager

from tests.support.grid import Grid

LONGEST_FORCING = 8


class Position(Grid):
    """Either side may be asked about, whoever is to move."""

    def landing(self, column):
        return column, self.heights[column]

    @contextmanager
    def trying(self, column, side):
        self.cells[self.landing(column)] = side
        self.heights[column] += 1
        try:
            yield
        finally:
            self.lift(column)

    def partners(self, cell, side):
        """The discs with which a cell makes four."""
        at = self.cells.get
        return {
            disc
            for a, b, c in self.threes.get(cell, ())
            if at(a) == side and at(b) == side and at(c) == side
            for disc in (a, b, c)
        }

    def completes(self, cell, side):
        return bool(self.partners(cell, side))

    def threats(self, side):
        return {
            cell for cell in self.threes if cell not in self.cells and self.completes(cell, side)
        }

    def new_threats(self, column, side):
        old = self.threats(side)
        with self.trying(column, side):
            return self.threats(side) - old

    def traps(self, side):
        """The side's winning holes that one more disc would bring within reach."""
        above = ((column, self.heights[column] + 1) for column in self.open_columns())
        return {cell for cell in above if self.completes(cell, side)}

    def wins_with(self, column, side, threats):
        """Whether a move wins at once, or by at most so many threats in a row."""
        if self.completes(self.landing(column), side):
            return True
        if threats <= 0:
            return False
        with self.trying(column, side):
            wins = self.winning_columns(side)
            if not wins or self.winning_columns(1 - side):
                return False
            with self.trying(wins[0], 1 - side):
                return self.can_win(side, threats - 1)

    def can_win(self, side, threats):
        return any(self.wins_with(column, side, threats) for column in self.open_columns())

    def allows(self, column, threats):
        """Whether the move of the side to play lets the other win by so many threats."""
        side = self.turn
        if self.completes(self.landing(column), side):
            return False
        with self.trying(column, side):
            return self.can_win(1 - side, threats)
