"""Each player's points and best win, for all time and for the week.

Each ordering of a leaderboard sorts by one integer, lowest first:

    | 26 bits: merit, inverted | 36 bits: the id of the result that earned it |

so a tie goes to the result that arrived first.
"""

from sqlalchemy import Connection, delete, insert, select, update

from ...kernel.shape import CELLS
from ...opponents.ladder import LEVELS
from .. import clock
from ..accounts.store import is_listed
from ..storage.database import upsert
from ..storage.tables import results, standings
from .verification import RankedGame

ALL_TIME = 0
ID_BITS = 36
MOST_MERIT = 2**26 - 1


def sort_key(merit: int, result_id: int) -> int:
    return (MOST_MERIT - min(merit, MOST_MERIT)) << ID_BITS | result_id


def winners_discs(moves: str) -> int:
    return (len(moves) + 1) // 2


def periods_of(finished_at: int, received_at: int) -> list[int]:
    """A win counts for its week only if it arrives in that week."""
    week = clock.week_of(finished_at)
    return [ALL_TIME, week] if week == clock.week_of(received_at) else [ALL_TIME]


def merit_of(win: RankedGame) -> int:
    """The highest tier beaten, then the fewest discs, then the second side before the first."""
    discs, tier = winners_discs(win.moves), LEVELS[win.level].tier
    if tier is None:
        raise ValueError(f"{win.level} earns points, so it needs a tier")
    return (tier * CELLS + CELLS - discs) * 2 + (win.side == "second")


def total_points(connection: Connection, account_id: int) -> int:
    query = select(standings.c.points).filter_by(player_id=account_id, period=ALL_TIME)
    return connection.scalar(query) or 0


def add_win(
    connection: Connection,
    account_id: int,
    periods: list[int],
    result_id: int,
    win: RankedGame,
    points: int,
) -> None:
    """The caller holds the player's account, so nothing else is changing these rows."""
    listed = is_listed(connection, account_id)
    for period in periods:
        owner = {"player_id": account_id, "period": period}
        new = {"best_key": sort_key(merit_of(win), result_id), "best_result_id": result_id}
        old = connection.execute(select(standings).filter_by(**owner)).mappings().first()
        if old and old["best_key"] < new["best_key"]:
            new = {field: old[field] for field in new}
        new["points"] = points + (old["points"] if old else 0)
        new["points_key"] = sort_key(new["points"], result_id)
        adding = upsert(connection, standings).values(listed=listed, **owner, **new)
        connection.execute(adding.on_conflict_do_update(index_elements=list(owner), set_=new))


def set_listed(connection: Connection, account_id: int, listed: bool) -> None:
    connection.execute(update(standings).filter_by(player_id=account_id).values(listed=listed))


def rebuild(connection: Connection, account_id: int) -> None:
    """Work out a held account's standings from its results, as `add_win` would have left them."""
    query = select(results).filter_by(player_id=account_id).where(results.c.points > 0)
    every_win, new = connection.execute(query).all(), []
    for period in (ALL_TIME, clock.week_of(clock.now())):
        wins = [win for win in every_win if period in periods_of(win.finished_at, win.received_at)]
        if not wins:
            continue
        best_key, best_id = min(
            (
                sort_key(merit_of(RankedGame(w.level, w.revision, w.seed, w.side, w.moves)), w.id),
                w.id,
            )
            for w in wins
        )
        points = sum(win.points for win in wins)
        new.append(
            {
                "player_id": account_id,
                "period": period,
                "points": points,
                "points_key": sort_key(points, max(win.id for win in wins)),
                "best_key": best_key,
                "best_result_id": best_id,
            }
        )
    connection.execute(delete(standings).filter_by(player_id=account_id))
    if new:
        connection.execute(insert(standings).values(listed=is_listed(connection, account_id)), new)
