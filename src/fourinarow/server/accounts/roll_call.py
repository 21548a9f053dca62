"""How each of a device's accounts stands, in the same few queries however many there are."""

from collections.abc import Collection
from datetime import datetime
from typing import Literal, NamedTuple, NotRequired

from sqlalchemy import Connection, bindparam, select
from typing_extensions import TypedDict

from .. import clock
from ..storage.class_tables import classes
from ..storage.tables import players, sessions, standings, tombstones
from .store import CLASS_ID, hashed

_class_id = select(classes.c.public_id).where(classes.c.id == CLASS_ID).label("class_id")
_all_time = (standings.c.player_id == players.c.id) & (standings.c.period == 0)
_live = (
    select(players, _class_id, sessions.c.token_hash, sessions.c.expires_at, standings.c.points)
    .select_from(sessions.join(players).outerjoin(standings, _all_time))
    .where(sessions.c.token_hash.in_(bindparam("hashes")), sessions.c.expires_at > bindparam("now"))
    .where(~players.c.suspended)
)


class AccountState(TypedDict):
    """`unknown` is an id that this database never had, as after a backup is restored."""

    id: str
    name: str | None
    state: Literal["in", "out", "deleted", "unknown"]
    moderator: bool
    class_id: str | None
    points: NotRequired[int]
    created_at: NotRequired[datetime]


class LiveSession(NamedTuple):
    account: AccountState
    expires_at: int


def live_sessions(connection: Connection, tokens: Collection[str]) -> dict[str, LiveSession]:
    """By their tokens."""
    by_hash = {hashed(token): token for token in tokens}
    return {
        by_hash[row.token_hash]: LiveSession(
            {
                "id": row.public_id,
                "name": row.name,
                "state": "in",
                "moderator": row.moderator,
                "class_id": row.class_id,
                "points": row.points or 0,
                "created_at": clock.as_datetime(row.created_at),
            },
            row.expires_at,
        )
        for row in connection.execute(_live, {"hashes": list(by_hash), "now": clock.now()})
    }


def not_signed_in(connection: Connection, ids: Collection[str]) -> dict[str, AccountState]:
    """A pupil's id outlasts their class's code, so it does not give their name."""
    named = select(*players.c["public_id", "name"], _class_id).where(players.c.public_id.in_(ids))
    rows = connection.execute(named).all()
    names = {row.public_id: None if row.class_id else row.name for row in rows}
    class_ids = {row.public_id: row.class_id for row in rows}
    deleted = set(connection.scalars(select(tombstones).where(tombstones.c.public_id.in_(ids))))
    return {
        each: {
            "id": each,
            "name": names.get(each),
            "state": "out" if each in names else "deleted" if each in deleted else "unknown",
            "moderator": False,
            "class_id": class_ids.get(each),
        }
        for each in ids
    }
