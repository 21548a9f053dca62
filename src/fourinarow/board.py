"""A game so far."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum

from .engine import rules
from .engine.rules import COLUMNS, ROWS, Cell
from .errors import IllegalMoveError, NotationError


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

    __slots__ = ("_key", "_moves")
    _key: int
    _moves: tuple[int, ...]

    def __new__(cls, moves: Iterable[int] = ()) -> Board:
        if isinstance(moves, str):
            raise TypeError("Board() takes columns from 0; to read text, use Board.parse()")
        board = object.__new__(cls)
        board._key, board._moves = rules.EMPTY_POSITION, ()
        for column in moves:
            board = board.play(column)
        return board

    @classmethod
    def parse(cls, text: str) -> Board:
        """Read a game written as columns from 1 to 7, such as "4453"."""
        if not isinstance(text, str):
            raise TypeError(f"Board.parse() takes text, not {type(text).__name__}")
        board = cls()
        for number, character in enumerate(text.strip(), 1):
            if character not in "0123456789":
                raise NotationError(f"move {number}: {character!r} is not a column from 1 to 7")
            if character == "0":
                raise NotationError(f"move {number} is 0: columns count from 1")
            column = int(character) - 1
            if column not in board.legal_moves:
                raise NotationError(f"move {number}: {board._objection(column, base=1)}")
            board = board.play(column)
        return board

    def play(self, column: int) -> Board:
        """The board after a disc is dropped in a column, from 0 to 6."""
        if type(column) is not int:
            column = rules.whole_number(column, "a column")
        key = rules.play(self._key, column)
        if key == rules.ILLEGAL:
            raise IllegalMoveError(f"{self._objection(column, base=0)} (play() counts from 0)")
        board = object.__new__(type(self))
        board._key, board._moves = key, (*self._moves, column)
        return board

    def undo(self) -> Board:
        """The board before the last move."""
        if not self._moves:
            raise IllegalMoveError("there is no move to undo")
        return type(self)(self._moves[:-1])

    def _objection(self, column: int, base: int) -> str:
        if self.is_over:
            return f"the game ended with move {len(self._moves)}"
        if 0 <= column < COLUMNS:
            return f"column {column + base} is full"
        return f"there is no column {column + base}"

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
        return "".join(str(column + 1) for column in self._moves)

    @property
    def legal_moves(self) -> tuple[int, ...]:
        return rules.legal_columns(self._key)

    @property
    def turn(self) -> Player:
        return _PLAYERS[len(self._moves) & 1]

    @property
    def is_over(self) -> bool:
        return not rules.legal_columns(self._key)

    @property
    def winner(self) -> Player | None:
        return self.turn.other if rules.is_won(self._key) else None

    @property
    def winning_cells(self) -> frozenset[Cell]:
        """The (column, row) of every disc in a winning line, with row 0 at the bottom."""
        return rules.winning_cells(self._key)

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
        marks = dict.fromkeys(rules.discs_of(self._key, first_player=True), "X")
        marks |= dict.fromkeys(rules.discs_of(self._key, first_player=False), "O")
        return "\n".join(
            " ".join(marks.get((column, row), ".") for column in range(COLUMNS))
            for row in reversed(range(ROWS))
        )
