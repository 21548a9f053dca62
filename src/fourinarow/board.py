"""A game so far."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from typing import TYPE_CHECKING

from .engine.rules import CLASSIC_RULES, ILLEGAL, BoardRules, Cell, rules_for, whole_number
from .errors import IllegalMoveError, NotationError
from .kernel.sizes import CLASSIC, Size, size_named

if TYPE_CHECKING:
    from numpy import int8
    from numpy.typing import ArrayLike, NDArray


class Player(Enum):
    """A side, by order of play. Colours belong to whoever draws the board."""

    FIRST = "first"
    SECOND = "second"

    @property
    def other(self) -> Player:
        return Player.SECOND if self is Player.FIRST else Player.FIRST


_PLAYERS = (Player.FIRST, Player.SECOND)


class Board:
    """An immutable game: the columns played, from 0, and the position that they lead to.

    Boards compare by their size and moves. Compare their `key` to ask whether the positions are
    the same.
    """

    __slots__ = ("_key", "_legal", "_moves", "_rules")
    _key: int
    _legal: tuple[int, ...]
    _moves: tuple[int, ...]
    _rules: BoardRules

    def __new__(cls, moves: Iterable[int] = (), size: str | Size = CLASSIC) -> Board:
        """`size` is columns x rows, such as "8x8". Each is from 4 to 9."""
        if isinstance(moves, str):
            raise TypeError("Board() takes columns from 0; to read text, use Board.parse()")
        board = object.__new__(cls)
        rules = board._rules = CLASSIC_RULES if size is CLASSIC else rules_for(size_named(size))
        board._key, board._moves, board._legal = rules.empty_position, (), rules.first_moves
        for column in moves:
            board = board.play(column)
        return board

    @classmethod
    def parse(
        cls, text: str, base: int = 1, first: str | None = None, size: str | Size | None = None
    ) -> Board:
        """Read a game or a position such as "4453", in any form of docs/program/commands.md.

        `base=0` says that digits count columns from 0. `first` is the symbol of the side that
        began, for a grid that does not show it. A grid's moves are one way of reaching it.
        With no `size` the board is 7x6, unless a link names another.
        """
        from .notation import read

        board = object.__new__(cls)
        reading = read(text, base, first, None if size is None else size_named(size))
        board._moves, board._key, board._legal = reading[:3]
        board._rules = rules_for(reading.size)
        return board

    @classmethod
    def from_numpy(cls, array: ArrayLike, size: str | Size = CLASSIC) -> Board:
        """Read the rows, top first: 0 for empty, 1 for the first player, and 2 or -1."""
        import numpy

        values, (columns, rows) = numpy.asarray(array), size_named(size)
        if values.shape != (rows, columns):
            raise NotationError(f"the array's shape is {values.shape}, not {(rows, columns)}")
        if not numpy.isin(values, (0, 1, 2, -1)).all():
            raise NotationError("the array may hold only 0, 1, and 2 or -1")
        return cls.parse(str(values.astype(int).tolist()), size=size)

    def play(self, column: int) -> Board:
        """The board after a disc is dropped in a column, counted from 0."""
        if type(column) is not int:
            column = whole_number(column, "a column")
        key, legal = self._rules.play_and_list(self._key, column)
        if key == ILLEGAL:
            raise IllegalMoveError(self._objection(column))
        board = object.__new__(type(self))
        board._key, board._moves, board._legal = key, (*self._moves, column), legal
        board._rules = self._rules
        return board

    def undo(self) -> Board:
        """The board before the last move."""
        if not self._moves:
            raise IllegalMoveError("there is no move to undo")
        return type(self)(self._moves[:-1], self.size)

    def _objection(self, column: int) -> str:
        if self.is_over:
            return f"the game ended with move {len(self._moves)}"
        if 0 <= column < self.size.columns:
            return f"column {column} (counted from 0) is full"
        return f"there is no column {column}: play() takes 0 to {self.size.columns - 1}"

    @property
    def size(self) -> Size:
        """It has `columns` and `rows`, and prints as "7x6"."""
        return self._rules.size

    @property
    def moves(self) -> tuple[int, ...]:
        return self._moves

    @property
    def key(self) -> int:
        """A number that two boards share exactly when their size and discs are the same."""
        return self._key

    @property
    def notation(self) -> str:
        """The moves as people write them, with columns from 1."""
        return "".join(["123456789"[column] for column in self._moves])

    @property
    def squares(self) -> str:
        """The moves as the squares that they fill, such as "d1 d2 e1"."""
        rows = (self._moves[:index].count(column) for index, column in enumerate(self._moves))
        return " ".join(f"{'abcdefghi'[c]}{r + 1}" for c, r in zip(self._moves, rows, strict=True))

    @property
    def legal_moves(self) -> tuple[int, ...]:
        return self._legal

    @property
    def turn(self) -> Player:
        return _PLAYERS[len(self._moves) & 1]

    @property
    def is_over(self) -> bool:
        return not self._legal

    @property
    def winner(self) -> Player | None:
        return self.turn.other if self._rules.is_won(self._key) else None

    @property
    def winning_cells(self) -> frozenset[Cell]:
        """The (column, row) of every disc in a winning line, with row 0 at the bottom."""
        return self._rules.winning_cells(self._key)

    def _rows(self) -> list[list[int]]:
        marks = dict.fromkeys(self._rules.discs_of(self._key, first_player=True), 1)
        marks |= dict.fromkeys(self._rules.discs_of(self._key, first_player=False), 2)
        columns, rows = map(range, self.size)
        return [[marks.get((c, r), 0) for c in columns] for r in reversed(rows)]

    def to_kaggle(self) -> list[int]:
        """Each cell, top row first: 0 for empty, 1 for the first player and 2 for the second."""
        return [value for row in self._rows() for value in row]

    def to_numpy(self) -> NDArray[int8]:
        """The same values, as rows."""
        import numpy

        return numpy.array(self._rows(), numpy.int8)

    def _repr_svg_(self) -> str:
        from .notation.drawing import as_svg

        return as_svg(self._rows(), self.winning_cells)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self._key == other._key and self._moves == other._moves

    def __hash__(self) -> int:
        return hash(self._moves)

    def __reduce__(self) -> tuple[type[Board], tuple[tuple[int, ...], str]]:
        return type(self), (self._moves, str(self.size))

    def __repr__(self) -> str:
        given = [repr(self.notation)] if self._moves else []
        given += [] if self.size == CLASSIC else [f"size='{self.size}'"]
        return f"Board{'.parse' if self._moves else ''}({', '.join(given)})"

    def __str__(self) -> str:
        """A grid, top row first: X for the first player and O for the second."""
        return "\n".join(" ".join(".XO"[value] for value in row) for row in self._rows())
