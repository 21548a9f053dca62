"""A player in a tournament, and who moves first when two of them meet."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

WIN, DRAW = 2, 1
OPPONENTS_KEPT = 100

PausedBy = Literal["player", "organiser", "absence"]


class Entrant(NamedTuple):
    """Times are milliseconds, in play time (see games/uptime.py)."""

    id: int
    nickname: str = ""
    secret_hash: str = ""
    points: int = 0
    games: int = 0
    lead: int = 0  # games begun, less games that the opponent began
    opponents: Sequence[int] = ()  # the latest, in the order met
    room: str | None = None  # of their latest game
    seat: int | None = None  # in that room, where seat 0 begins
    playing: bool = False
    paused: bool = False
    removed: bool = False  # Their nickname is then shown nowhere, and stays taken.
    free_since: int = 0
    seen_at: int = 0
    seed: int | None = None  # in a knockout, from 0
    round: int = 0  # of their latest knockout game, from 0
    out: bool = False  # they lost in that round
    bot: bool = False
    account_id: int | None = None
    paused_by: PausedBy | None = None
    moved: bool = False  # in any game
    no_show: bool = False  # in a knockout: they have not moved, and are away or out for that
    draws: int = 0
    byes: int = 0  # These two are never stored: see swiss/store.py.
    tiebreak: int = 0  # their opponents' points

    @property
    def wins(self) -> int:
        return (self.points - DRAW * self.draws) // WIN - self.byes

    @property
    def has_left(self) -> bool:
        return self.paused or self.removed

    def has_just_met(self, other: "Entrant") -> bool:
        return self.room is not None and self.room == other.room


Pair = tuple[Entrant, Entrant]
STORED_FIELDS = Entrant._fields[:-2]


def first_mover_first(one: Entrant, other: Entrant) -> Pair:
    """Whoever has moved first less does so now. If they are level, whoever last moved second.

    Under a swap it is the placing that is shared out. Were it the sides, a player could stay the
    chooser for ever by always taking the first.
    """
    first, second = sorted((one, other), key=lambda each: (each.lead, each.seat == 0))
    return first, second
