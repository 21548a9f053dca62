"""A game between two classmates, which one starts by tapping the other's name."""

from sqlalchemy import Connection, bindparam, func, select

from .. import clock
from ..accounts.store import Account
from ..games import store as room_store
from ..games.changes import Games
from ..games.holder import unknown_hash
from ..games.room import RoomGame, Seated
from ..guards.limits import Limit
from ..refusal import Refusal
from ..storage.tables import games, rooms
from . import store

GAMES_AN_HOUR = 20  # that one pupil starts

_last_change = select(func.max(rooms.c.changed_at)).where(
    (rooms.c.host_player_id == bindparam("pupil")) | (rooms.c.guest_player_id == bindparam("pupil"))
)


def last_change(connection: Connection, account_id: int) -> int | None:
    """To any of a pupil's rooms."""
    changed_at: int | None = connection.scalar(_last_change, {"pupil": account_id})
    return changed_at


def room_with(
    connection: Connection, live: Games, class_id: int, pupil: Account, other: str, address: str
) -> str:
    """The code of their unfinished game, or of a new one. Two who tap each other get the same."""
    store.lock(connection, class_id)
    classmate = store.pupil_in(connection, class_id, other)
    if classmate.id == pupil.id:
        raise Refusal(404, "pupil_not_found")
    unfinished = (
        select(rooms.c.code)
        .join(games)
        .where(room_store.is_held_by(pupil.id), room_store.is_held_by(classmate.id))
        .where(rooms.c.tournament.is_(None), rooms.c.changed_at > room_store.idle_since())
        .where(games.c.ended_by.is_(None))
    )
    if code := connection.scalar(unfinished.limit(1)):
        return str(code)
    Limit(f"games of {pupil.id}", GAMES_AN_HOUR, clock.HOUR, "too_many_games").spend(connection)
    return live.start_paired_game(
        connection,
        seats=(Seated(unknown_hash(), pupil.id), Seated(unknown_hash(), classmate.id)),
        game=RoomGame(1, 0),
        clock=None,
        kind="friends",
        address=address,
    )
