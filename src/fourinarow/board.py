"""A game so far."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from typing import TYPE_CHECKING

from .engine import rules
from .engine.rules import COLUMNS, ROWS, Cell
from .errors import IllegalMoveError, NotationError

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

    Boards compare by their moves. Compare their `key` to ask whether the positions are the same.
    """

    __slots__ = ("_key", "_legal", "_moves")
    _key: int
    _legal: tuple[int, ...]
    _moves: tuple[int, ...]

    def __new__(cls, moves: Iterable[int] = ()) -> Board:
        if isinstance(moves, str):
            raise TypeError("Board() takes columns from 0; to read text, use Board.parse()")
        board = object.__new__(cls)
        board._key, board._moves, board._legal = rules.EMPTY_POSITION, (), rules.FIRST_MOVES
        for column in moves:
            board = board.play(column)
        return board

    @classmethod
    def parse(cls, text: str, base: int = 1, first: str | None = None) -> Board:
        """Read a game or a position such as "4453", in any form of docs/program/commands.md.

        `base=0` says that digits count columns from 0. `first` is the symbol of the side that
        began, for a grid that does not show it. A grid's moves are one way of reaching it.
        """
        from .notation import read

        board = object.__new__(cls)
        board._moves, board._key, board._legal = read(text, base, first)[:3]
        return board

    @classmethod
    def from_numpy(cls, array: ArrayLike) -> Board:
        """Read 6 rows of 7, top row first: 0 for empty, 1 for the first player, and 2 or -1."""
        import numpy

        values = numpy.asarray(array)
        if values.shape != (ROWS, COLUMNS):
            raise NotationError(f"the array's shape is {values.shape}, not {(ROWS, COLUMNS)}")
        if not numpy.isin(values, (0, 1, 2, -1)).all():
            raise NotationError("the array may hold only 0, 1, and 2 or -1")
        return cls.parse(str(values.astype(int).tolist()))

    def play(self, column: int) -> Board:
        """The board after a disc is dropped in a column, from 0 to 6."""
        if type(column) is not int:
            column = rules.whole_number(column, "a column")
        key, legal = rules.play_and_list(self._key, column)
        if key == rules.ILLEGAL:
            raise IllegalMoveError(self._objection(column))
        board = object.__new__(type(self))
        board._key, board._moves, board._legal = key, (*self._moves, column), legal
        return board

    def undo(self) -> Board:
        """The board before the last move."""
        if not self._moves:
            raise IllegalMoveError("there is no move to undo")
        return type(self)(self._moves[:-1])

    def _objection(self, column: int) -> str:
        if self.is_over:
            return f"the game ended with move {len(self._moves)}"
        if 0 <= column < COLUMNS:
            return f"column {column} (counted from 0) is full"
        return f"there is no column {column}: play() takes 0 to {COLUMNS - 1}"

    @property
    def moves(self) -> tuple[int, ...]:
        return self._moves

    @property
    def key(self) -> int:
        """A number that two boards share exactly when their discs are the same."""
        return self._key

    @property
    def notation(self) -> str:
        """The moves as people write them, with columns from 1."""
        return "".join(["1234567"[column] for column in self._moves])

    @property
    def squares(self) -> str:
        """The moves as the squares that they fill, such as "d1 d2 e1"."""
        rows = (self._moves[:index].count(column) for index, column in enumerate(self._moves))
        return " ".join(f"{'abcdefg'[c]}{r + 1}" for c, r in zip(self._moves, rows, strict=True))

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
        return self.turn.other if rules.is_won(self._key) else None

    @property
    def winning_cells(self) -> frozenset[Cell]:
        """The (column, row) of every disc in a winning line, with row 0 at the bottom."""
        return rules.winning_cells(self._key)

    def _rows(self) -> list[list[int]]:
        marks = dict.fromkeys(rules.discs_of(self._key, first_player=True), 1)
        marks |= dict.fromkeys(rules.discs_of(self._key, first_player=False), 2)
        return [[marks.get((c, r), 0) for c in range(COLUMNS)] for r in reversed(range(ROWS))]

    def to_kaggle(self) -> list[int]:
        """42 values, top row first: 0 for empty, 1 for the first player and 2 for the second."""
        return [value for row in self._rows() for value in row]

    def to_numpy(self) -> NDArray[int8]:
        """The same values, as 6 rows of 7."""
        import numpy

        return numpy.array(self._rows(), numpy.int8)

    def _repr_svg_(self) -> str:
        from .notation.drawing import as_svg

        return as_svg(self._rows(), self.winning_cells)

    def __eq__(self, other: object) -> bool:
        return self._moves == other._moves if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._moves)

    def __reduce__(self) -> tuple[type[Board], tuple[tuple[int, ...]]]:
        return type(self), (self._moves,)

    def __repr__(self) -> str:
        return f"Board.parse({self.notation!r})" if self._moves else "Board()"

    def __str__(self) -> str:
        """A grid, top row first: X for the first player and O for the second."""
        return "\n".join(" ".join(".XO"[value] for value in row) for row in self._rows())
