"""Ratings as stored, each with the changes that led to it.

Every write takes one lock, after the locks on rooms. A transaction may finish several games, so
locks on single ratings could not be taken in a fixed order.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel, Field
from sqlalchemy import Connection, delete, func, insert, select, update

from .. import clock
from ..accounts.store import is_listed
from ..games.changes import FinishedRoomGame
from ..games.room import SeatRating
from ..games.store import show_ratings
from ..storage.database import take_lock, upsert
from ..storage.rating_tables import rating_changes, rating_counts, ratings
from ..storage.tables import players
from .skill import Skill, after_game


class RatingPoint(BaseModel):
    at: datetime
    rating: int


class OwnRating(BaseModel):
    rating: int | None = Field(description="Null before the first rated game.")
    uncertain: bool
    games: int
    history: list[RatingPoint] = Field(description="The rating after each game, oldest first.")


def skill_of(connection: Connection, account_id: int) -> Skill | None:
    query = select(ratings.c.rating, ratings.c.deviation).filter_by(player_id=account_id)
    row = connection.execute(query).first()
    return Skill(*row) if row else None


def _gained(connection: Connection, account_id: int, opponent_id: int) -> int:
    total = select(func.sum(rating_changes.c.change))
    return connection.scalar(total.filter_by(player_id=account_id, opponent_id=opponent_id)) or 0


def _recount(connection: Connection, left: list[int], taken: list[int]) -> None:
    changes = Counter(taken)
    changes.subtract(left)
    adding = upsert(connection, rating_counts)
    summed = {"players": rating_counts.c.players + adding.excluded.players}
    connection.execute(
        adding.on_conflict_do_update(index_elements=["rating"], set_=summed),
        [{"rating": rating, "players": change} for rating, change in changes.items()],
    )


def _store(connection: Connection, account_id: int, old: Skill, new: Skill) -> None:
    first = {"player_id": account_id, "games": 1, "listed": is_listed(connection, account_id)}
    later = {"games": ratings.c.games + 1, **new._asdict()}
    games, listed = connection.execute(
        upsert(connection, ratings)
        .values(**first, **new._asdict())
        .on_conflict_do_update(index_elements=["player_id"], set_=later)
        .returning(ratings.c.games, ratings.c.listed)
    ).one()
    if listed:
        _recount(connection, [old.rating] if games > 1 else [], [new.rating])


def _shown(skill: Skill, change: int | None = None) -> SeatRating:
    return SeatRating(rating=skill.rating, uncertain=skill.uncertain, change=change)


def seat_ratings(connection: Connection, account_ids: Sequence[int]) -> list[SeatRating | None]:
    """What a room shows as a rated game begins."""
    return [_shown(skill_of(connection, each) or Skill()) for each in account_ids]


def rate_game(connection: Connection, game: FinishedRoomGame) -> None:
    """Hears of every finished game. The table would refuse a second change for the same one."""
    account_ids = [each for each in game.account_ids if each is not None]
    if not game.rated or len(account_ids) < len(game.account_ids):
        return
    take_lock(connection, "ratings")
    suspended = select(players.c.id).where(players.c.id.in_(account_ids), players.c.suspended)
    if connection.execute(suspended).first():  # since the game began
        return
    pairs = list(zip(account_ids, reversed(account_ids), strict=True))
    before = [skill_of(connection, each) or Skill() for each in account_ids]
    after = after_game(before, game.winner, [_gained(connection, *pair) for pair in pairs])
    for (account_id, opponent_id), old, new in zip(pairs, before, after, strict=True):
        _store(connection, account_id, old, new)
        change = {"rating": new.rating, "change": new.rating - old.rating, "at": clock.now()}
        connection.execute(
            insert(rating_changes).values(
                player_id=account_id, opponent_id=opponent_id, game_id=game.id, **change
            )
        )
    moved = zip(before, after, strict=True)
    show_ratings(connection, game.id, [_shown(new, new.rating - old.rating) for old, new in moved])


def set_listed(connection: Connection, account_id: int, listed: bool) -> None:
    take_lock(connection, "ratings")
    theirs = update(ratings).filter_by(player_id=account_id, listed=not listed)
    if moved := list(connection.scalars(theirs.values(listed=listed).returning(ratings.c.rating))):
        left, taken = ([], moved) if listed else (moved, [])
        _recount(connection, left, taken)


def withdraw(connection: Connection, account_id: int) -> None:
    """Call this after deleting the account, which waits for any game of its that is finishing."""
    take_lock(connection, "ratings")
    removing = delete(ratings).filter_by(player_id=account_id).returning(ratings)
    if left := [row.rating for row in connection.execute(removing) if row.listed]:
        _recount(connection, left, [])


def own_rating(connection: Connection, account_id: int, latest: int | None = None) -> OwnRating:
    """With the whole history, or only its `latest` games."""
    row = connection.execute(select(ratings).filter_by(player_id=account_id)).first()
    if row is None:
        return OwnRating(rating=None, uncertain=True, games=0, history=[])
    changes = select(rating_changes.c.at, rating_changes.c.rating).filter_by(player_id=account_id)
    points = connection.execute(changes.order_by(rating_changes.c.id.desc()).limit(latest)).all()
    return OwnRating(
        rating=row.rating,
        uncertain=Skill(row.rating, row.deviation).uncertain,
        games=row.games,
        history=[RatingPoint(at=clock.as_datetime(at), rating=to) for at, to in reversed(points)],
    )
