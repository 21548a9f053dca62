"""A room, and what each action does to it. Seat 0 is the host's and seat 1 the guest's."""

from typing import Any, NamedTuple

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

from ...board import Board, Player
from ..refusal import Refusal
from .actions import Action, Move

SEATS = (0, 1)


@with_config(ConfigDict(title="Room"))
class PublicRoom(TypedDict):
    """What anybody with the code may see. Lists are by seat; `resigned` and `rematch` are seats."""

    code: str
    version: int
    game: int
    starter: int
    moves: str
    resigned: int | None
    rematch: int | None
    accepted: bool
    names: list[str | None]
    wins: list[int]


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

    def public(self) -> PublicRoom:
        return {
            "code": self.code,
            "version": self.version,
            "game": self.game,
            "starter": self.starter,
            "moves": self.moves,
            "resigned": self.resigned,
            "rematch": self.rematch,
            "accepted": self.guest_hash is not None,
            "names": [self.host_name, self.guest_name],
            "wins": [self.host_wins, self.guest_wins],
        }


def after_move(room: Room, board: Board, seat: int, move: Move) -> Room:
    played = len(room.moves)
    is_theirs = (move.number - 1 + room.starter) % 2 == seat
    if is_theirs and move.number and room.moves[move.number - 1 : move.number] == str(move.column):
        return room  # a repeat
    if board.is_over or room.resigned is not None:
        raise Refusal(409, "game_over")
    if room.seat_of(board.turn) != seat:
        raise Refusal(409, "not_your_turn")
    if move.number != played + 1:
        raise Refusal(409, "wrong_move_number", number=move.number, next=played + 1)
    if move.column - 1 not in board.legal_moves:
        raise Refusal(422, "column_unavailable", column=move.column)
    board = board.play(move.column - 1)
    room = room._replace(moves=board.notation)
    return room.won_by(seat) if board.winner else room


def after(room: Room, seat: int, action: Action) -> Room:
    """The room after a player's action: the same room if the action has been taken already."""
    if room.guest_hash is None:
        raise Refusal(409, "not_accepted")
    if action.game != room.game:
        if action.type == "rematch":
            return room
        raise Refusal(409, "other_game")
    board = room.board
    if isinstance(action, Move):
        return after_move(room, board, seat, action)

    is_over = board.is_over or room.resigned is not None
    if action.type == "resign":
        return room if is_over else room._replace(resigned=seat).won_by(1 - seat)
    if not is_over:
        raise Refusal(409, "game_not_over")
    if room.rematch != 1 - seat:
        return room._replace(rematch=seat)
    fresh: dict[str, Any] = {"moves": "", "resigned": None, "rematch": None}
    return room._replace(game=room.game + 1, starter=1 - room.starter, **fresh)
