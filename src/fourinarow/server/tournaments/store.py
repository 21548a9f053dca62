"""Tournaments and their entrants in the database.

Locks are taken in one order, so there is no deadlock: a tournament, then rooms, then entrants.
A game finishes under its room's lock, and so must never touch its tournament's row.
"""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Connection, bindparam, select, update

from ...content.boards import Opening
from .. import clock
from ..refusal import Refusal
from ..storage.tables import entrants, tournaments
from .entrant import Entrant, PausedBy

Format = Literal["arena", "knockout"]
Answer = TypeVar("Answer")
TournamentState = Literal["waiting", "running", "finished"]

PRESENT_FOR = 12_000  # ms after a player was last heard from


class StoredTournament(NamedTuple):
    code: str
    version: int  # rises with every change, other than a game's end and who is present
    name: str
    format: Format
    state: TournamentState
    minutes: float | None
    seconds: int
    increment: int
    joining: bool
    ends_at: int | None  # of an arena, in play time
    size: str
    opening: Opening


TOURNAMENT_COLUMNS = [tournaments.c[field] for field in StoredTournament._fields]
_entrants = select(*(entrants.c[field] for field in Entrant._fields)).order_by(entrants.c.id)
_saving = update(entrants).where(entrants.c.id == bindparam("which"))


def not_found() -> Refusal:
    return Refusal(404, "tournament_not_found")


def is_kept() -> ColumnElement[bool]:
    return tournaments.c.expires_at > clock.now()


def is_available(now: int) -> ColumnElement[bool]:
    """Of an entrant: they want to play, and are there."""
    return ~entrants.c.paused & ~entrants.c.removed & (entrants.c.seen_at > now - PRESENT_FOR)


def lock(connection: Connection, code: str, skip_locked: bool = False) -> StoredTournament | None:
    query = select(*TOURNAMENT_COLUMNS).where(tournaments.c.code == code, is_kept())
    row = connection.execute(query.with_for_update(skip_locked=skip_locked)).first()
    return StoredTournament(*row) if row else None


def locked(connection: Connection, code: str, job: Callable[..., Answer], *extra: Any) -> Answer:
    """Run `job(connection, tournament, ...)` with the tournament locked."""
    tournament = lock(connection, code)
    if tournament is None:
        raise not_found()
    return job(connection, tournament, *extra)


def change(connection: Connection, code: str, **values: Any) -> None:
    version = tournaments.c.version + 1
    connection.execute(update(tournaments).filter_by(code=code).values(version=version, **values))


def read_entrants(connection: Connection, code: str, *where: ColumnElement[bool]) -> list[Entrant]:
    rows = connection.execute(_entrants.where(entrants.c.tournament == code, *where))
    return [Entrant(*row) for row in rows]


def set_paused(connection: Connection, entrant: Entrant, by: PausedBy | None) -> None:
    change_entrants(connection, [{"which": entrant.id, "paused": by is not None, "paused_by": by}])


def change_entrants(connection: Connection, changes: Sequence[dict[str, Any]]) -> None:
    """Each change has the same columns, and the entrant's id as `which`."""
    connection.execute(_saving, changes)
