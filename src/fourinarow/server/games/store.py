"""Rooms in the database. A seat is held by a secret, of which only the hash is kept."""

import re
import secrets
import unicodedata
from collections.abc import Collection

from sqlalchemy import Connection, bindparam, func, insert, select, update

from ...lifetimes import ROOM_IDLE_DAYS
from .. import clock
from ..accounts.store import hashed
from ..refusal import Refusal
from ..storage.tables import players, rooms
from .referee import Room

CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # none that is easily taken for another
CODE_LENGTH = 8

_names = {
    f"{seat}_name": select(players.c.name)
    .where(players.c.id == rooms.c[f"{seat}_player_id"])
    .scalar_subquery()
    for seat in ("host", "guest")
}
_live = (
    select(*(_names[field] if field in _names else rooms.c[field] for field in Room._fields))
    .where(rooms.c.code.in_(bindparam("codes", expanding=True)))
    .where(rooms.c.changed_at > bindparam("since"))
    .order_by(rooms.c.code)  # the same order of locking everywhere, so there is no deadlock
)
_live_locked = _live.with_for_update(of=rooms)
_saving = update(rooms).where(rooms.c.code == bindparam("which"))


def idle_since() -> int:
    return clock.now() - ROOM_IDLE_DAYS * clock.DAY


def not_found() -> Refusal:
    return Refusal(404, "room_not_found", count=ROOM_IDLE_DAYS)


def plain_code(written: str) -> str:
    """A code as it is stored, however it was typed, and even if its whole link was pasted."""
    written = unicodedata.normalize("NFKC", written).upper()
    if in_link := re.search("ROOM=([^&#]*)", written):
        written = in_link[1]
    return re.sub("[^0-9A-Z]", "", written)


def seat_in(room: Room, secret: str | None) -> int | None:
    return {room.guest_hash: 1, room.host_hash: 0}.get(hashed(secret)) if secret else None


def read(connection: Connection, codes: Collection[str], lock: bool = False) -> dict[str, Room]:
    wanted = {"codes": list(codes), "since": idle_since()}
    rows = connection.execute(_live_locked if lock else _live, wanted)
    return {row.code: Room(*row) for row in rows}


def save(connection: Connection, changed: Collection[Room]) -> None:
    rows = [
        {field: value for field, value in room._asdict().items() if field not in ("code", *_names)}
        | {"which": room.code, "changed_at": clock.now()}
        for room in changed
    ]
    connection.execute(_saving, rows)


def create(
    connection: Connection, secret: str, account_id: int | None, starter: int, most: int
) -> str:
    if connection.execute(select(func.count()).select_from(rooms)).scalar_one() >= most:
        raise Refusal(503, "rooms_full", clock.HOUR)
    code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
    row = {"code": code, "host_hash": hashed(secret), "host_player_id": account_id, "moves": ""}
    row |= {"version": 1, "game": 1, "starter": starter, "host_wins": 0, "guest_wins": 0}
    connection.execute(insert(rooms).values(changed_at=clock.now(), **row))
    return code


def accept(connection: Connection, code: str, secret: str, account_id: int | None) -> Room:
    """The first to ask takes the seat. Asking again with the same secret is harmless."""
    room = read(connection, [code], lock=True).get(code)
    if room is None:
        raise not_found()
    if seat_in(room, secret) is not None:
        return room
    if room.guest_hash is not None:
        raise Refusal(409, "seat_taken")
    save(connection, [room._replace(guest_hash=hashed(secret), version=room.version + 1)])
    connection.execute(update(rooms).filter_by(code=code).values(guest_player_id=account_id))
    return read(connection, [code])[code]
