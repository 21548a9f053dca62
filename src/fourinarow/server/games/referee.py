"""What each change does to a room. Nothing here reads a clock or the database."""

from collections.abc import Callable
from typing import NamedTuple

from ..refusal import Refusal
from .actions import (
    Accept,
    Act,
    Action,
    Change,
    CheckTime,
    ChooseAction,
    End,
    Keep,
    Leave,
    Meet,
    MoveAction,
)
from .openings import game_after
from .room import TABLE, Kind, Reason, RoomGame, Seated, StoredRoom

DELAY_ALLOWANCE = 100  # of each move's time is put down to the network


class Timing(NamedTuple):
    now: int
    asked_at: int
    first_move_wait: int
    claim_wait: int


def untimed(room: StoredRoom) -> StoredRoom:
    return room._replace(game=room.game._replace(deadline=None))


def with_turn_begun(room: StoredRoom, game: RoomGame, timing: Timing) -> StoredRoom:
    waits = []
    if room._replace(game=game).awaits_arrival:
        waits.append(timing.first_move_wait)
    # A table keeps its own time, since the server cannot tell thinking from a lost connection.
    if game.is_on_the_clock and room.clock and not room.table_hash:
        waits.append(game.left[game.to_act] + DELAY_ALLOWANCE)
    deadline = timing.now + min(waits) if waits else None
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
    if room.game.both_have_acted or room.no_show_forfeits:
        return ended(room, 1 - absent, "absence", at)
    return ended(room, None, "aborted", at)


def after_time(room: StoredRoom, at: int) -> StoredRoom:
    game = room.game
    if game.deadline is None or at < game.deadline:
        return room
    if room.awaits_arrival:
        return after_absence(room, game.to_act, at)
    return ended(room, 1 - game.to_act, "time", at)


def check_turn(game: RoomGame, seat: int) -> None:
    if game.ended_by:
        raise Refusal(409, "game_over")
    if game.to_act != seat:
        raise Refusal(409, "not_your_turn")


def with_action_timed(room: StoredRoom, game: RoomGame, timing: Timing) -> StoredRoom:
    """`game` is the room's after an action. The increment is for handing the turn over."""
    took = max(0, timing.asked_at - game.turn_began)
    if room.clock and (seat := room.running) is not None:
        left = max(0, game.left[seat] - max(0, took - DELAY_ALLOWANCE))
        game = game.with_left(seat, left + 1000 * room.clock.increment * (game.to_act != seat))
    game = game._replace(move_times=f"{game.move_times} {took}".lstrip())
    acted = with_turn_begun(room, game, timing)
    return untimed(acted) if room.is_waiting else acted


def after_choice(room: StoredRoom, seat: int, choice: ChooseAction, timing: Timing) -> StoredRoom:
    game = room.game
    if seat != game.opener and game.choice == choice.side:
        return room  # a repeat
    if not game.ended_by and game.task != "choose":
        raise Refusal(409, "cannot_choose")
    check_turn(game, seat)
    starter = seat if choice.side == "first" else 1 - seat
    return with_action_timed(room, game._replace(starter=starter, choice=choice.side), timing)


def after_move(room: StoredRoom, seat: int, move: MoveAction, timing: Timing) -> StoredRoom:
    game, played, disc = room.game, len(room.game.moves), move.number - 1
    is_theirs = len(game.dealt) <= disc < played and game.dropper_of(disc) == seat
    if is_theirs and game.moves[disc] == str(move.column):
        return room  # a repeat
    check_turn(game, seat)
    if game.task == "choose":
        raise Refusal(409, "must_choose")
    if move.number != played + 1:
        raise Refusal(409, "wrong_move_number", number=move.number, next=played + 1)
    board = game.board
    if move.column - 1 not in board.legal_moves:
        raise Refusal(422, "column_unavailable", column=move.column)
    board = board.play(move.column - 1)
    room = with_action_timed(room, game._replace(moves=board.notation), timing)
    if board.winner:
        return ended(room, seat, "four", timing.now)
    return ended(room, None, "full", timing.now) if board.is_over else room


def after_claim(room: StoredRoom, act: Act, timing: Timing) -> StoredRoom:
    left_at = act.opponent_left_at
    is_gone = left_at is not None and timing.now >= left_at + timing.claim_wait
    if room.kind == "friends" or room.table_hash or not is_gone:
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
    return untimed(room) if room.kind == "friends" and not room.game.both_have_acted else room


def after_rematch(room: StoredRoom, act: Act, timing: Timing) -> StoredRoom:
    game, seat = room.game, act.seat
    if room.kind == "tournament":
        raise Refusal(409, "no_rematch")
    if not game.ended_by:
        raise Refusal(409, "game_not_over")
    # A worker that stops cannot say that its players have left, and strangers' games do not wait.
    if room.rematch != 1 - seat or (room.kind == "quick" and act.opponent_left_at is not None):
        return room._replace(rematch=seat)
    fresh = game_after(game, 1 - game.opener)._replace(number=game.number + 1)
    if game.ratings:
        fresh = fresh._replace(ratings=[each and {**each, "change": None} for each in game.ratings])
    return with_game_begun(room._replace(rematch=None), fresh, timing)


def seat_at_table(game: RoomGame, action: Action) -> int:
    """Whose action it is. A repeat is that of the seat that made it."""
    if action.type == "move":
        return game.dropper_of(action.number - 1)
    if action.type == "choose":
        return 1 - game.opener
    return action.seat if action.type == "resign" and action.seat is not None else game.to_act


def as_timed_at_table(game: RoomGame, action: Action, timing: Timing) -> Timing:
    if not isinstance(action, MoveAction | ChooseAction) or action.took is None:
        return timing
    return timing._replace(asked_at=min(timing.asked_at, game.turn_began + action.took))


def after_act(room: StoredRoom, act: Act, timing: Timing) -> StoredRoom:
    if is_table := act.seat == TABLE:
        act = act._replace(seat=seat_at_table(room.game, act.action))
        timing = as_timed_at_table(room.game, act.action, timing)
    seat, action = act.seat, act.action
    if room.guest is None:
        raise Refusal(409, "not_accepted")
    if action.game != room.game.number:
        if action.type in ("rematch", "carry_on"):
            return room
        raise Refusal(409, "other_game")
    if action.type == "move":
        return after_move(room, seat, action, timing)
    if action.type == "choose":
        return after_choice(room, seat, action, timing)
    if action.type == "rematch":
        return after_rematch(room, act, timing)
    if action.type == "carry_on":
        return after_carrying_on(room, timing)
    if room.game.ended_by:
        return room
    if action.type == "out_of_time":
        if not is_table or room.running != action.seat:
            raise Refusal(409, "cannot_claim")
        return ended(room, 1 - action.seat, "time", timing.now)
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
    game = room.game
    if isinstance(ending, Act) and ending.action.type == "claim":
        return None if game.both_have_acted else 1 - ending.seat
    return game.to_act if isinstance(ending, CheckTime) and room.awaits_arrival else None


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
