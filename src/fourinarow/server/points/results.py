"""Record ranked games, once each, and read them back."""

from datetime import datetime
from typing import NamedTuple

from pydantic import BaseModel, Field
from sqlalchemy import Connection, delete, insert, select, update

from ...opponents.ladder import LEVELS
from ...paging import PAGE_SIZE
from .. import clock
from ..accounts.store import Account
from ..guards.limits import Limit
from ..refusal import Refusal
from ..settings import Settings
from ..storage.database import upsert
from ..storage.paging import Paged, pages_for, rows_before
from ..storage.tables import removed_results, results, tallies
from .standings import add_win, periods_of, rebuild, total_points
from .verification import RANKED_LEVELS, Outcome, RankedGame, Side, check_ranked, points_claimed


class Receipt(NamedTuple):
    points: int
    total: int
    is_new: bool


class PastResult(BaseModel):
    """A game without its seed: with that, anybody could send the same win."""

    level: str
    revision: int
    side: Side
    moves: str
    outcome: Outcome
    points: int
    finished_at: datetime


class History(Paged):
    tally: dict[str, dict[Outcome, int]] = Field(description="Games by level and outcome.")
    games: list[PastResult]


def earlier_receipt(connection: Connection, account: Account, game: RankedGame) -> Receipt | None:
    same_seed = {"player_id": account.id, "level": game.level, "seed": game.seed}
    row = connection.execute(select(results).filter_by(**same_seed)).first()
    if not row and connection.execute(select(removed_results).filter_by(**same_seed)).first():
        raise Refusal(422, "result_removed")
    if row and (row.revision, row.side, row.moves) != (game.revision, game.side, game.moves):
        raise Refusal(422, "seed_used")
    return Receipt(row.points, row.total, is_new=False) if row else None


def count_game(connection: Connection, account: Account, level: str, outcome: Outcome) -> None:
    kind = {"player_id": account.id, "level": level, "outcome": outcome}
    adding = upsert(connection, tallies).values(games=1, **kind)
    one_more = {"games": tallies.c.games + 1}
    connection.execute(adding.on_conflict_do_update(index_elements=list(kind), set_=one_more))


def _daily_points(settings: Settings, account: Account) -> Limit:
    """By the day of arrival, since a device can claim any day for a game."""
    return Limit(f"points {account.id}", settings.points_per_day, clock.DAY, "too_many_points")


def admit(connection: Connection, settings: Settings, account: Account, game: RankedGame) -> None:
    """Pay for verifying a game. One that would only be told to wait costs nothing."""
    check_ranked(game)
    _daily_points(settings, account).check(connection, points_claimed(game))
    sent = Limit(f"results {account.id}", settings.results_per_day, clock.DAY, "too_many_results")
    sent.spend(connection)


def believed_time(finished_at: int) -> int:
    return max(0, min(finished_at, clock.now()))


def add(
    connection: Connection,
    settings: Settings,
    account: Account,
    game: RankedGame,
    outcome: Outcome,
    finished_at: int,
) -> Receipt:
    """Count a verified game for a held account. A refusal comes before anything is written."""
    if receipt := earlier_receipt(connection, account, game):  # a copy got here first
        return receipt
    points = LEVELS[game.level].points if outcome == "win" else 0
    if points:
        earned = _daily_points(settings, account)
        earned.check(connection, points)
        earned.spend(connection, points)

    finished_at, now = believed_time(finished_at), clock.now()
    total = total_points(connection, account.id) + points
    row = game._asdict() | {"outcome": outcome, "points": points, "total": total}
    row |= {"player_id": account.id, "finished_at": finished_at, "received_at": now}
    result_id = connection.execute(insert(results).returning(results.c.id), row).scalar_one()
    count_game(connection, account, game.level, outcome)
    if points:
        add_win(connection, account.id, periods_of(finished_at, now), result_id, game, points)
    return Receipt(points, total, is_new=True)


def remove(
    connection: Connection, account: Account, result_id: int
) -> tuple[RankedGame, Outcome, int]:
    """Take a result from a held account, for good. Returns its game, outcome and points."""
    removing = delete(results).filter_by(id=result_id, player_id=account.id).returning(results)
    game = connection.execute(removing).first()
    if game is None:
        raise Refusal(404, "result_not_found")
    whose = {"player_id": account.id, "level": game.level}
    connection.execute(insert(removed_results).values(seed=game.seed, **whose))
    counted = update(tallies).filter_by(outcome=game.outcome, **whose)
    connection.execute(counted.values(games=tallies.c.games - 1))
    if game.points:
        rebuild(connection, account.id)
    ranked = RankedGame(game.level, game.revision, game.seed, game.side, game.moves)
    return ranked, game.outcome, game.points


def tally(connection: Connection, account: Account) -> dict[str, dict[Outcome, int]]:
    none: dict[Outcome, int] = {"win": 0, "draw": 0, "loss": 0}
    counts = dict.fromkeys(RANKED_LEVELS, none)
    for row in connection.execute(select(tallies).filter_by(player_id=account.id)):
        # A newer server on the same database may rank levels that this one does not know.
        counts[row.level] = counts.get(row.level, none) | {row.outcome: row.games}
    return counts


def past_games(
    connection: Connection, account: Account, skip: int = 0, most: int | None = None
) -> list[PastResult]:
    """Newest first."""
    newest = (results.c.finished_at.desc(), results.c.id.desc())
    # Skipping is done on the index alone.
    ids = select(results.c.id).filter_by(player_id=account.id).order_by(*newest)
    page = ids.offset(skip).limit(most).correlate(None)
    rows = connection.execute(select(results).where(results.c.id.in_(page)).order_by(*newest))
    return [
        PastResult(**{**row, "finished_at": clock.as_datetime(row["finished_at"])})
        for row in rows.mappings()
    ]


def history(connection: Connection, account: Account, page: int) -> History:
    counts = tally(connection, account)
    games = past_games(connection, account, rows_before(page), PAGE_SIZE)
    played = sum(sum(level.values()) for level in counts.values())
    return History(tally=counts, games=games, page=page, pages=pages_for(played))
