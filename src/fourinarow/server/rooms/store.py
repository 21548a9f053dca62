"""Rooms in the database. A seat is held by a secret, of which only the hash is kept."""

import secrets
from collections.abc import Collection

from sqlalchemy import Connection, bindparam, func, insert, select, update

from .. import clock
from ..accounts.players import hashed
from ..refusal import Refusal
from ..storage.tables import players, rooms
from .referee import Room

IDLE_DAYS = 30
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # none that is easily taken for another
CODE_LENGTH = 8
NOT_FOUND = (
    "There is no game with that code. It may be mistyped, "
    f"or it has expired after {IDLE_DAYS} days without a move."
)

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
    return clock.now() - IDLE_DAYS * clock.DAY


def plain_code(written: str) -> str:
    """A code as it is stored, however it was typed. Anything else becomes the code of no room."""
    code = "".join(written.upper().replace("-", " ").split())
    return code if set(code) <= set(CODE_LETTERS) else ""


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
    connection: Connection, secret: str, player_id: int | None, starter: int, most: int
) -> str:
    if connection.execute(select(func.count()).select_from(rooms)).scalar_one() >= most:
        raise Refusal(503, "This server has as many games as it can hold.", clock.HOUR)
    code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
    row = {"code": code, "host_hash": hashed(secret), "host_player_id": player_id, "moves": ""}
    row |= {"version": 1, "game": 1, "starter": starter, "host_wins": 0, "guest_wins": 0}
    connection.execute(insert(rooms).values(changed_at=clock.now(), **row))
    return code


def accept(connection: Connection, code: str, secret: str, player_id: int | None) -> Room:
    """The first to ask takes the seat. Asking again with the same secret is harmless."""
    room = read(connection, [code], lock=True).get(code)
    if room is None:
        raise Refusal(404, NOT_FOUND)
    if seat_in(room, secret) is not None:
        return room
    if room.guest_hash is not None:
        raise Refusal(409, "Somebody else has taken the seat. You can watch.")
    save(connection, [room._replace(guest_hash=hashed(secret), version=room.version + 1)])
    connection.execute(update(rooms).filter_by(code=code).values(guest_player_id=player_id))
    return read(connection, [code])[code]
