"""How each of a device's accounts stands, in the same few queries however many there are."""

from collections.abc import Collection
from datetime import datetime
from typing import Literal, NamedTuple, NotRequired

from sqlalchemy import Connection, select
from typing_extensions import TypedDict

from .. import clock
from ..storage.tables import players, sessions, standings, tombstones
from .store import hashed


class AccountState(TypedDict):
    """`unknown` is an id that this database never had, as after a backup is restored."""

    id: str
    name: str | None
    state: Literal["in", "out", "deleted", "unknown"]
    moderator: bool
    points: NotRequired[int]
    created_at: NotRequired[datetime]


class LiveSession(NamedTuple):
    account: AccountState
    expires_at: int


def live_sessions(connection: Connection, tokens: Collection[str]) -> dict[str, LiveSession]:
    """By their tokens."""
    by_hash = {hashed(token): token for token in tokens}
    all_time = (standings.c.player_id == players.c.id) & (standings.c.period == 0)
    query = (
        select(players, sessions.c.token_hash, sessions.c.expires_at, standings.c.points)
        .select_from(sessions.join(players).outerjoin(standings, all_time))
        .where(sessions.c.token_hash.in_(by_hash), sessions.c.expires_at > clock.now())
        .where(~players.c.suspended)
    )
    return {
        by_hash[row.token_hash]: LiveSession(
            {
                "id": row.public_id,
                "name": row.name,
                "state": "in",
                "moderator": row.moderator,
                "points": row.points or 0,
                "created_at": clock.as_datetime(row.created_at),
            },
            row.expires_at,
        )
        for row in connection.execute(query)
    }


def not_signed_in(connection: Connection, ids: Collection[str]) -> dict[str, AccountState]:
    named = select(players.c.public_id, players.c.name).where(players.c.public_id.in_(ids))
    names = {row.public_id: row.name for row in connection.execute(named)}
    deleted = set(connection.scalars(select(tombstones).where(tombstones.c.public_id.in_(ids))))
    return {
        each: {
            "id": each,
            "name": names.get(each),
            "state": "out" if each in names else "deleted" if each in deleted else "unknown",
            "moderator": False,
        }
        for each in ids
    }
