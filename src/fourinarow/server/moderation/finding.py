"""Finding players, and seeing their results."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import Connection, RowMapping, Select, false, func, select

from .. import clock
from ..accounts.looks import looks_of
from ..accounts.names import is_storable, name_key
from ..accounts.store import CLASS_ID
from ..classes.store import taught_by
from ..points.verification import Outcome, Side
from ..refusal import Refusal
from ..storage.paging import Paged, page_of
from ..storage.tables import name_looks, players, results

Group = Literal["all", "suspended", "moderators"]

_apart_from_pupils = select(players).where(CLASS_ID.is_(None))


class ListedPlayer(BaseModel):
    id: str
    name: str
    created_at: datetime
    points: int
    moderator: bool
    suspended: bool
    teaches: bool


class ListedPlayers(Paged):
    entries: list[ListedPlayer]


class ListedResult(BaseModel):
    id: int
    level: str
    side: Side
    moves: str
    outcome: Outcome
    points: int
    finished_at: datetime


class PlayerWithResults(Paged):
    player: ListedPlayer
    entries: list[ListedResult]


def _points(connection: Connection, account_id: int) -> int:
    """From the results, since a suspended player may have no standing."""
    return (
        connection.scalar(select(func.sum(results.c.points)).filter_by(player_id=account_id)) or 0
    )


def _listed(connection: Connection, row: RowMapping) -> ListedPlayer:
    return ListedPlayer(
        id=row["public_id"],
        name=row["name"],
        created_at=clock.as_datetime(row["created_at"]),
        points=_points(connection, row["id"]),
        moderator=row["moderator"],
        suspended=row["suspended"],
        teaches=bool(taught_by(connection, row["id"])),
    )


def _matching(text: str) -> Select[*tuple[Any, ...]]:
    key, everyone = name_key(text), _apart_from_pupils
    if not key:
        return everyone
    if not is_storable(key):
        return everyone.where(false())
    alike = select(name_looks.c.player_id).where(name_looks.c.look.in_(looks_of(text)))
    found = players.c.name_key.contains(key, autoescape=True) | players.c.id.in_(alike)
    return everyone.where(found).order_by(players.c.name_key != key)


def find_players(
    connection: Connection, text: str, group: Group, page: int | None
) -> ListedPlayers:
    """Those whose names hold the text or look like it: an exact match, then the newest first."""
    query = _matching(text).order_by(players.c.id.desc())
    if group != "all":
        query = query.where(players.c.suspended if group == "suspended" else players.c.moderator)
    rows, paging = page_of(connection, query, page)
    return ListedPlayers(entries=[_listed(connection, row) for row in rows], **paging)


def read_player(connection: Connection, public_id: str, page: int | None) -> PlayerWithResults:
    """Results are newest first."""
    wanted = _apart_from_pupils.where(players.c.public_id == public_id)
    player = connection.execute(wanted).mappings().first()
    if player is None:
        raise Refusal(404, "account_not_found")
    theirs = select(results).filter_by(player_id=player["id"])
    newest = theirs.order_by(results.c.finished_at.desc(), results.c.id.desc())
    rows, paging = page_of(connection, newest, page)
    entries = [
        ListedResult(**{**row, "finished_at": clock.as_datetime(row["finished_at"])})
        for row in rows
    ]
    return PlayerWithResults(player=_listed(connection, player), entries=entries, **paging)
