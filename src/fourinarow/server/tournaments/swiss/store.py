"""Pairings in the database. They are the truth: a Swiss's standings are worked out from them."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, select, update

from ...storage.round_tables import pairings
from ..entrant import DRAW, WIN, Entrant

HandResult = Literal["first", "second", "draw", "none"]
PairingResult = Literal["first", "second", "draw", "bye", "none"]

POINTS = {"first": (WIN, 0), "second": (0, WIN), "draw": (DRAW, DRAW)}


class Pairing(NamedTuple):
    round: int
    first: int  # the entrant in seat 0, who begins
    second: int | None  # None for a bye
    result: PairingResult | None = None
    table: int | None = None  # or the number of a real board
    room: str | None = None  # While there is no result, its game is in play.
    stopped_room: str | None = None  # whose moves the next room carries on from
    by_hand: bool = False
    forfeit: bool = False  # the result is that somebody was away
    id: int = 0

    @property
    def players(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)


is_open = pairings.c.result.is_(None)
_pairings = select(*pairings.c[Pairing._fields]).order_by(pairings.c.id)


def read_pairings(connection: Connection, code: str, *where: ColumnElement[bool]) -> list[Pairing]:
    rows = connection.execute(_pairings.where(pairings.c.tournament == code, *where))
    return [Pairing(*row) for row in rows]


def change_pairing(connection: Connection, pairing: Pairing, **values: Any) -> Pairing:
    connection.execute(update(pairings).filter_by(id=pairing.id).values(values))
    return pairing._replace(**values)


def scored(everyone: Iterable[Entrant], paired: Collection[Pairing]) -> list[Entrant]:
    """With what the pairings add up to, in place of what their games in rooms did."""
    byes = Counter(each.first for each in paired if each.second is None)
    games: dict[int, list[tuple[int, int]]] = {}  # each one's opponent, and the points won
    for each in paired:
        won = POINTS.get(each.result or "", ())
        for player, opponent, points in zip(each.players, each.players[::-1], won, strict=False):
            games.setdefault(player, []).append((opponent, points))

    totals = Counter({player: sum(won for _, won in theirs) for player, theirs in games.items()})
    totals.update({player: WIN * count for player, count in byes.items()})
    return [
        each._replace(
            points=totals[each.id],
            games=len(theirs := games.get(each.id, [])),
            draws=sum(won == DRAW for _, won in theirs),
            byes=byes[each.id],
            tiebreak=sum(totals[opponent] for opponent, _ in theirs),
        )
        for each in everyone
    ]
