"""Tournaments and their entrants in the database.

Locks are taken in one order, so there is no deadlock: a class, a tournament, rooms, and then
entrants and pairings. A game finishes under its room's lock, and so must never change its
tournament's row.
"""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Connection, bindparam, case, select, update

from ...content.boards import Opening
from .. import clock
from ..games.room import TimeControl
from ..refusal import Refusal
from ..settings import Settings
from ..storage.tables import entrants, players, tournaments
from .entrant import STORED_FIELDS, Entrant, PausedBy

Format = Literal["arena", "knockout", "swiss"]
PlayedOn = Literal["devices", "tables", "boards"]
Answer = TypeVar("Answer")
TournamentState = Literal["waiting", "running", "finished"]

PRESENT_FOR = 12_000  # ms after a player was last heard from
MOST_IN_A_SWISS = 250  # players, so that a round is paired and started within a second or so
NEVER = 2**53


class StoredTournament(NamedTuple):
    code: str
    version: int  # rises with every change, other than a game's end and who is present
    name: str
    format: Format
    state: TournamentState
    minutes: float | None
    seconds: int  # 0 for no clock
    increment: int
    joining: bool
    ends_at: int | None  # of an arena, in play time
    size: str
    opening: Opening
    class_id: int | None
    rounds: int | None  # of a Swiss
    round: int  # the latest to have been started, from 1
    played_on: PlayedOn
    all_have_met: bool  # It ended early, since no further round could be paired.

    @property
    def clock(self) -> TimeControl | None:
        return TimeControl(seconds=self.seconds, increment=self.increment) if self.seconds else None


TOURNAMENT_COLUMNS = [tournaments.c[field] for field in StoredTournament._fields]
has_no_nickname = entrants.c.nickname_key.is_(None)  # A pupil goes by their account's name.
_own_name = select(players.c.name).where(players.c.id == entrants.c.account_id).scalar_subquery()
_name = case(
    (has_no_nickname & entrants.c.account_id.is_not(None), _own_name), else_=entrants.c.nickname
)
_entrants = select(
    *(_name if field == "nickname" else entrants.c[field] for field in STORED_FIELDS)
).order_by(entrants.c.id)
_saving = update(entrants).where(entrants.c.id == bindparam("which"))


def not_found() -> Refusal:
    return Refusal(404, "tournament_not_found")


def is_kept() -> ColumnElement[bool]:
    return tournaments.c.expires_at > clock.now()


def expiry(settings: Settings, class_id: int | None) -> int:
    """A class's tournaments go when the class does."""
    return NEVER if class_id else clock.now() + settings.tournament_days * clock.DAY


def is_available(now: int) -> ColumnElement[bool]:
    """Of an entrant: they want to play, and are there."""
    return ~entrants.c.paused & ~entrants.c.removed & (entrants.c.seen_at > now - PRESENT_FOR)


def read(connection: Connection, code: str) -> StoredTournament:
    query = select(*TOURNAMENT_COLUMNS).where(tournaments.c.code == code, is_kept())
    if (row := connection.execute(query).first()) is None:
        raise not_found()
    return StoredTournament(*row)


def lock(connection: Connection, code: str, skip_locked: bool = False) -> StoredTournament | None:
    """Rows that refer to it can still be written, as they are when a game finishes."""
    query = select(*TOURNAMENT_COLUMNS).where(tournaments.c.code == code, is_kept())
    row = connection.execute(query.with_for_update(key_share=True, skip_locked=skip_locked)).first()
    return StoredTournament(*row) if row else None


def locked(connection: Connection, code: str, job: Callable[..., Answer], *extra: Any) -> Answer:
    """Run `job(connection, tournament, ...)` with the tournament locked."""
    tournament = lock(connection, code)
    if tournament is None:
        raise not_found()
    return job(connection, tournament, *extra)


def change(connection: Connection, code: str, **values: Any) -> None:
    values |= {"version": tournaments.c.version + 1, "changed_at": clock.now()}
    connection.execute(update(tournaments).filter_by(code=code).values(values))


def finish(connection: Connection, code: str, **values: Any) -> None:
    change(connection, code, state="finished", joining=False, **values)


def read_entrants(connection: Connection, code: str, *where: ColumnElement[bool]) -> list[Entrant]:
    rows = connection.execute(_entrants.where(entrants.c.tournament == code, *where))
    return [Entrant(*row) for row in rows]


def set_paused(connection: Connection, entrant: Entrant, by: PausedBy | None) -> None:
    change_entrants(connection, [{"which": entrant.id, "paused": by is not None, "paused_by": by}])


def change_entrants(connection: Connection, changes: Sequence[dict[str, Any]]) -> None:
    """Each change has the same columns, and the entrant's id as `which`."""
    connection.execute(_saving, changes)
