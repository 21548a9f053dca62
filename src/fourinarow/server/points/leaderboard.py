"""A page of the leaderboard."""

from typing import Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy import Connection, Row, func, select

from ...paging import PAGE_SIZE
from ..accounts.store import Account
from ..storage.paging import ListOfPlayers, pages_for, rows_before
from ..storage.tables import players, results, standings
from .standings import winners_discs
from .verification import Side

Ordering = Literal["best", "points"]


class BestResult(BaseModel):
    level: str
    side: Side
    discs: int = Field(description="How many the winner played.")
    moves: str


class LeaderboardEntry(BaseModel):
    rank: int | None = Field(description="Null only in `you`, if hidden or with no win.")
    name: str
    points: int
    best: BestResult | None


class Leaderboard(ListOfPlayers):
    entries: list[LeaderboardEntry]
    you: LeaderboardEntry | None = Field(
        description="The caller's own row, on whichever page it falls."
    )


_rows = (
    select(standings, players.c.name, results.c.level, results.c.side, results.c.moves)
    .join(players, players.c.id == standings.c.player_id)
    .join(results, results.c.id == standings.c.best_result_id)
)


def _entry(rank: int | None, row: Row[*tuple[Any, ...]]) -> LeaderboardEntry:
    discs = winners_discs(row.moves)
    best = BestResult(level=row.level, side=row.side, discs=discs, moves=row.moves)
    return LeaderboardEntry(rank=rank, name=row.name, points=row.points, best=best)


def leaderboard(
    connection: Connection, period: int, ordering: Ordering, page: int, caller: Account | None
) -> Leaderboard:
    key = standings.c[f"{ordering}_key"]
    in_period = standings.c.period == period
    on_list = in_period & standings.c.listed
    skip = rows_before(page)
    # Skipping is done on the index alone, before any join.
    first_key = select(key).where(on_list).order_by(key).offset(skip).limit(1).correlate(None)
    query = _rows.where(on_list, key >= first_key.scalar_subquery()).order_by(key)
    rows = connection.execute(query.limit(PAGE_SIZE))
    entries = [_entry(rank, row) for rank, row in enumerate(rows, skip + 1)]

    own = None
    if caller:
        own = connection.execute(_rows.where(in_period, standings.c.player_id == caller.id)).first()
    # Two counts that meet at the caller's key read the index once between them.
    own_key = getattr(own, key.name) if own else 0
    ahead, rest = (
        connection.execute(select(func.count()).where(on_list, part)).scalar_one()
        for part in (key < own_key, key >= own_key)
    )
    you = None
    if own:
        you = _entry(ahead + 1 if own.listed else None, own)
    elif caller:
        you = LeaderboardEntry(rank=None, name=caller.name, points=0, best=None)
    return Leaderboard(entries=entries, you=you, page=page, pages=pages_for(ahead + rest))
