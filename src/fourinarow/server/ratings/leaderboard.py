"""A page of the list of ratings. Equal ratings share a rank.

Ranks come from `rating_counts`, which has a row for each rating and not for each player, so the
width of the scale bounds the cost of any page.
"""

from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Connection, Row, select

from ...paging import PAGE_SIZE
from ..accounts.store import Account
from ..storage.paging import ListOfPlayers, pages_for, rows_before
from ..storage.rating_tables import rating_counts, ratings
from ..storage.tables import players
from .skill import Skill


class RatedPlayer(BaseModel):
    rank: int | None = Field(description="Null only in `you`, if hidden.")
    name: str
    rating: int
    uncertain: bool
    games: int


class RatingList(ListOfPlayers):
    entries: list[RatedPlayer]
    you: RatedPlayer | None = Field(description="The caller's own row, if they have a rating.")


_name = select(players.c.name).where(players.c.id == ratings.c.player_id).scalar_subquery()
_rows = select(ratings, _name.label("name"))


def rating_list(connection: Connection, page: int, caller: Account | None) -> RatingList:
    ahead_of: dict[int, int] = {}
    total = 0
    counts = select(rating_counts).where(rating_counts.c.players > 0)
    for rating, count in connection.execute(counts.order_by(rating_counts.c.rating.desc())):
        ahead_of[rating] = total
        total += count

    def entry(row: Row[*tuple[Any, ...]]) -> RatedPlayer:
        return RatedPlayer(
            rank=ahead_of[row.rating] + 1 if row.listed else None,
            name=row.name,
            rating=row.rating,
            uncertain=Skill(row.rating, row.deviation).uncertain,
            games=row.games,
        )

    entries, skip = [], rows_before(page)
    if skip < total:
        top = min(rating for rating, ahead in ahead_of.items() if ahead <= skip)
        query = _rows.where(ratings.c.listed, ratings.c.rating <= top)
        query = query.offset(skip - ahead_of[top]).limit(PAGE_SIZE)
        in_order = query.order_by(ratings.c.rating.desc(), ratings.c.player_id.desc())
        entries = [entry(row) for row in connection.execute(in_order)]
    own = caller and connection.execute(_rows.where(ratings.c.player_id == caller.id)).first()
    pages = pages_for(total)
    return RatingList(entries=entries, you=entry(own) if own else None, page=page, pages=pages)
