"""What each change does to a room. Nothing here reads a clock or the database."""

from collections.abc import Callable
from typing import NamedTuple

from ..refusal import Refusal
from .actions import Accept, Act, Change, CheckTime, End, Keep, Leave, Meet, MoveAction
from .room import Kind, Reason, RoomGame, Seated, StoredRoom

DELAY_ALLOWANCE = 100  # of each move's time is put down to the network


class Timing(NamedTuple):
    now: int
    asked_at: int
    first_move_wait: int
    claim_wait: int


def untimed(room: StoredRoom) -> StoredRoom:
    return room._replace(game=room.game._replace(deadline=None))


def with_turn_begun(room: StoredRoom, game: RoomGame, timing: Timing) -> StoredRoom:
    deadline = None
    if not game.both_have_moved and (room.clock or room.kind != "friends"):
        deadline = timing.now + timing.first_move_wait
    elif room.clock:
        deadline = timing.now + game.left[game.to_move] + DELAY_ALLOWANCE
    return room._replace(game=game._replace(turn_began=timing.now, deadline=deadline))


def with_full_clocks(room: StoredRoom) -> StoredRoom:
    left = 1000 * room.clock.seconds if room.clock else 0
    return room._replace(game=room.game._replace(host_left=left, guest_left=left))


def with_game_begun(room: StoredRoom, game: RoomGame, timing: Timing) -> StoredRoom:
    room = with_full_clocks(with_turn_begun(room, game, timing))
    return untimed(room) if room.kind == "friends" else room


def ended(room: StoredRoom, winner: int | None, by: Reason, at: int) -> StoredRoom:
    game = room.game
    if (seat := room.running) is not None:
        game = game.with_left(seat, max(0, game.left[seat] - max(0, at - game.turn_began)))
    return room._replace(
        game=game._replace(winner=winner, ended_by=by, deadline=None),
        host_wins=room.host_wins + (winner == 0),
        guest_wins=room.guest_wins + (winner == 1),
    )


def after_absence(room: StoredRoom, absent: int, at: int) -> StoredRoom:
    if room.game.both_have_moved or room.no_show_forfeits:
        return ended(room, 1 - absent, "absence", at)
    return ended(room, None, "aborted", at)


def after_time(room: StoredRoom, at: int) -> StoredRoom:
    game = room.game
    if game.deadline is None or at < game.deadline:
        return room
    if game.both_have_moved:
        return ended(room, 1 - game.to_move, "time", at)
    return after_absence(room, game.to_move, at)


def after_move(room: StoredRoom, seat: int, move: MoveAction, timing: Timing) -> StoredRoom:
    game, played = room.game, len(room.game.moves)
    is_theirs = (move.number - 1 + game.starter) % 2 == seat
    if is_theirs and move.number and game.moves[move.number - 1 : move.number] == str(move.column):
        return room  # a repeat
    if game.ended_by:
        raise Refusal(409, "game_over")
    if game.to_move != seat:
        raise Refusal(409, "not_your_turn")
    if move.number != played + 1:
        raise Refusal(409, "wrong_move_number", number=move.number, next=played + 1)
    board = game.board
    if move.column - 1 not in board.legal_moves:
        raise Refusal(422, "column_unavailable", column=move.column)
    board = board.play(move.column - 1)
    took = max(0, timing.asked_at - game.turn_began)
    if room.clock and room.running is not None:
        left = max(0, game.left[seat] - max(0, took - DELAY_ALLOWANCE))
        game = game.with_left(seat, left + 1000 * room.clock.increment)
    game = game._replace(moves=board.notation, move_times=f"{game.move_times} {took}".lstrip())
    moved = with_turn_begun(room, game, timing)
    room = untimed(moved) if room.is_waiting else moved
    if board.winner:
        return ended(room, seat, "four", timing.now)
    return ended(room, None, "full", timing.now) if board.is_over else room


def after_claim(room: StoredRoom, act: Act, timing: Timing) -> StoredRoom:
    left_at = act.opponent_left_at
    if room.kind == "friends" or left_at is None or timing.now < left_at + timing.claim_wait:
        raise Refusal(409, "cannot_claim")
    return after_absence(room, 1 - act.seat, timing.asked_at)


def after_calling_off(room: StoredRoom, act: Act, timing: Timing) -> StoredRoom:
    is_left = room.game.deadline is None and act.opponent_left_at is not None
    if not (room.is_free_to_leave or (room.kind == "friends" and is_left)):
        raise Refusal(409, "cannot_call_off")
    room = ended(room, None, "aborted", timing.asked_at)
    return room._replace(game=room.game._replace(called_off_by=act.seat))


def after_carrying_on(room: StoredRoom, timing: Timing) -> StoredRoom:
    """Under a new number, since devices and accounts never take back a game's end."""
    game = room.game
    if room.kind != "friends" or game.called_off_by is None:
        raise Refusal(409, "game_over" if game.ended_by else "game_not_over")
    game = game._replace(number=game.number + 1, ended_by=None, called_off_by=None)
    return untimed(with_turn_begun(room._replace(rematch=None), game, timing))


def after_leaving(room: StoredRoom, seat: int) -> StoredRoom:
    if room.rematch == seat:
        return room._replace(rematch=None)
    return untimed(room) if room.kind == "friends" and not room.game.both_have_moved else room


def after_rematch(room: StoredRoom, act: Act, timing: Timing) -> StoredRoom:
    game, seat = room.game, act.seat
    if room.kind == "tournament":
        raise Refusal(409, "no_rematch")
    if not game.ended_by:
        raise Refusal(409, "game_not_over")
    # A worker that stops cannot say that its players have left, and strangers' games do not wait.
    if room.rematch != 1 - seat or (room.kind == "quick" and act.opponent_left_at is not None):
        return room._replace(rematch=seat)
    fresh = RoomGame(game.number + 1, 1 - game.starter)
    if game.ratings:
        fresh = fresh._replace(ratings=[each and {**each, "change": None} for each in game.ratings])
    return with_game_begun(room._replace(rematch=None), fresh, timing)


def after_act(room: StoredRoom, act: Act, timing: Timing) -> StoredRoom:
    seat, action = act.seat, act.action
    if room.guest is None:
        raise Refusal(409, "not_accepted")
    if action.game != room.game.number:
        if action.type in ("rematch", "carry_on"):
            return room
        raise Refusal(409, "other_game")
    if action.type == "move":
        return after_move(room, seat, action, timing)
    if action.type == "rematch":
        return after_rematch(room, act, timing)
    if action.type == "carry_on":
        return after_carrying_on(room, timing)
    if room.game.ended_by:
        return room
    if action.type == "claim":
        return after_claim(room, act, timing)
    if action.type == "call_off" or room.is_free_to_leave:
        return after_calling_off(room, act, timing)
    return ended(room, 1 - seat, "resignation", timing.asked_at)


def with_seat(
    room: StoredRoom, secret_hash: str, changed: Callable[[Seated], Seated]
) -> StoredRoom:
    if room.guest and room.guest.secret_hash == secret_hash:
        return room._replace(guest=changed(room.guest))
    if room.host.secret_hash == secret_hash:
        return room._replace(host=changed(room.host))
    return room


def kept(seated: Seated, account_id: int, kind: Kind) -> Seated:
    """A friend sees the account's name from now on. An alias or a nickname stays."""
    if seated.account_id is not None:
        return seated
    return seated._replace(account_id=account_id, name=None if kind == "friends" else seated.name)


def no_show(room: StoredRoom, ending: Change) -> int | None:
    """The seat that never came, if that is why this change ends the room's game."""
    if room.game.both_have_moved:
        return None
    if isinstance(ending, Act) and ending.action.type == "claim":
        return 1 - ending.seat
    return room.game.to_move if isinstance(ending, CheckTime) else None


def after(room: StoredRoom, change: Change, timing: Timing) -> StoredRoom:
    """The room after a change: the same room if the change has been made already."""
    match change:
        case Act():
            return after_act(room, change, timing)
        case CheckTime():
            return after_time(room, timing.asked_at)
        case Accept(guest):
            if any(each and each.secret_hash == guest.secret_hash for each in room.seats):
                return room
            if room.guest:
                raise Refusal(409, "seat_taken")
            return with_game_begun(room._replace(guest=guest), room.game, timing)
        case Meet():
            return with_turn_begun(room, room.game, timing) if room.is_waiting else room
        case Leave(seat):
            return after_leaving(room, seat)
        case End(loser):
            if room.game.ended_by:
                return room
            if loser is None:
                return ended(room, None, "aborted", timing.now)
            return ended(room, 1 - loser, "removal", timing.now)
        case Keep(secret_hash, account_id):
            if room.seats_account(account_id):
                return room
            return with_seat(room, secret_hash, lambda seated: kept(seated, account_id, room.kind))
