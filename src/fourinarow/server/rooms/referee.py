"""A room, and what each action does to it. Seat 0 is the host's and seat 1 the guest's."""

from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field

from ...board import Board, Player
from ..refusal import Refusal

SEATS = (0, 1)


class Room(NamedTuple):
    code: str
    version: int  # rises with every change
    host_hash: str
    guest_hash: str | None
    host_name: str | None
    guest_name: str | None
    game: int  # counted from 1
    starter: int
    moves: str
    resigned: int | None
    rematch: int | None  # the seat that has asked for one
    host_wins: int
    guest_wins: int

    @property
    def board(self) -> Board:
        return Board(int(digit) - 1 for digit in self.moves)

    def seat_of(self, player: Player) -> int:
        return self.starter if player is Player.FIRST else 1 - self.starter

    def won_by(self, seat: int) -> "Room":
        return self._replace(host_wins=self.host_wins + 1 - seat, guest_wins=self.guest_wins + seat)

    def public(self) -> dict[str, Any]:
        """What anybody with the code may see."""
        shown = ("code", "version", "game", "starter", "moves", "resigned", "rematch")
        return {field: getattr(self, field) for field in shown} | {
            "accepted": self.guest_hash is not None,
            "names": [self.host_name, self.guest_name],
            "wins": [self.host_wins, self.guest_wins],
        }


Number = Annotated[int, Field(strict=True, ge=0, lt=2**31)]


class Move(BaseModel):
    type: Literal["move"]
    game: Number
    number: Number  # of this disc in the game, from 1
    column: Number  # from 1


class Gesture(BaseModel):
    type: Literal["resign", "rematch"]
    game: Number


Action = Move | Gesture


def after_move(room: Room, board: Board, seat: int, move: Move) -> Room:
    played = len(room.moves)
    is_theirs = (move.number - 1 + room.starter) % 2 == seat
    if is_theirs and move.number and room.moves[move.number - 1 : move.number] == str(move.column):
        return room  # a repeat
    if board.is_over or room.resigned is not None:
        raise Refusal(409, "The game is over.")
    if room.seat_of(board.turn) != seat:
        raise Refusal(409, "It is not your turn.")
    if move.number != played + 1:
        raise Refusal(409, f"That was move {move.number}, but the next move is {played + 1}.")
    if move.column - 1 not in board.legal_moves:
        raise Refusal(422, f"Column {move.column} is full, or there is no such column.")
    board = board.play(move.column - 1)
    room = room._replace(moves=board.notation)
    return room.won_by(seat) if board.winner else room


def after(room: Room, seat: int, action: Action) -> Room:
    """The room after a player's action: the same room if the action has been taken already."""
    if room.guest_hash is None:
        raise Refusal(409, "Your friend has not accepted yet.")
    if action.game != room.game:
        if action.type == "rematch":
            return room
        raise Refusal(409, "That was for another game.")
    board = room.board
    if isinstance(action, Move):
        return after_move(room, board, seat, action)

    is_over = board.is_over or room.resigned is not None
    if action.type == "resign":
        return room if is_over else room._replace(resigned=seat).won_by(1 - seat)
    if not is_over:
        raise Refusal(409, "Finish this game first.")
    if room.rematch != 1 - seat:
        return room._replace(rematch=seat)
    fresh: dict[str, Any] = {"moves": "", "resigned": None, "rematch": None}
    return room._replace(game=room.game + 1, starter=1 - room.starter, **fresh)
