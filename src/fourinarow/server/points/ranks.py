"""A player's rank without counting everyone ahead of them.

Each ordering of a leaderboard sorts by one integer, lowest first:

    | 26 bits: merit, inverted | 36 bits: the id of the result that earned it |

so a tie goes to the result that arrived first. `rank_counts` is a radix tree over these keys: at
each of SHIFTS it holds how many keys share each prefix. A rank is the sum of the earlier siblings
at every level, plus the few earlier keys in the last bucket.
"""

from collections import Counter
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

from sqlalchemy import BigInteger, ColumnElement, Connection, Select, bindparam, func, select

from ..storage.database import upsert
from ..storage.tables import rank_counts, standings

Ordering = Literal["best", "points"]

ID_BITS = 36
KEY_BITS = 62
MOST_MERIT = (1 << KEY_BITS - ID_BITS) - 1
SHIFTS = (46, 36, 27, 18, 9)


class Place(NamedTuple):
    period: int
    ordering: Ordering
    key: int


def sort_key(merit: int, result_id: int) -> int:
    return (MOST_MERIT - min(merit, MOST_MERIT)) << ID_BITS | result_id


def recount(connection: Connection, left: list[Place], taken: list[Place]) -> None:
    """Keep the tree in step with changes to `standings`."""
    changes: Counter[tuple[int, str, int, int]] = Counter()
    for places, change in ((left, -1), (taken, 1)):
        for period, ordering, key in places:
            for shift in SHIFTS:
                changes[period, ordering, shift, key >> shift] += change
    node = [column.name for column in rank_counts.primary_key]
    # In sorted order, so that two transactions cannot each hold a row that the other waits for.
    rows = [
        dict(zip(node, place, strict=True), players=change)
        for place, change in sorted(changes.items())
        if change
    ]
    if rows:
        adding = upsert(connection, rank_counts)
        summed = {"players": rank_counts.c.players + adding.excluded.players}
        connection.execute(adding.on_conflict_do_update(index_elements=node, set_=summed), rows)


def _within(column: ColumnElement[int], name: str) -> ColumnElement[bool]:
    start, stop = (bindparam(f"{end}_{name}", type_=BigInteger) for end in ("start", "stop"))
    return (column >= start) & (column < stop)


@cache
def _keys_before(ordering: Ordering) -> Select[int]:
    period = bindparam("period", type_=standings.c.period.type)
    total: ColumnElement[int] = (
        select(func.count())
        .where(standings.c.period == period, _within(standings.c[f"{ordering}_key"], "0"))
        .scalar_subquery()
    )
    for shift in SHIFTS:
        total += (
            select(func.coalesce(func.sum(rank_counts.c.players), 0))
            .filter_by(period=period, ordering=ordering, shift=shift)
            .where(_within(rank_counts.c.prefix, str(shift)))
            .scalar_subquery()
        )
    return select(total)


def rank_of(connection: Connection, place: Place) -> int:
    bounds = {"period": place.period}
    for parent, shift in pairwise((KEY_BITS + 1, *SHIFTS, 0)):
        bounds[f"start_{shift}"] = place.key >> parent << parent - shift
        bounds[f"stop_{shift}"] = place.key >> shift
    return connection.execute(_keys_before(place.ordering), bounds).scalar_one() + 1


def accounts_in(connection: Connection, period: int) -> int:
    return rank_of(connection, Place(period, "best", 2**KEY_BITS)) - 1
