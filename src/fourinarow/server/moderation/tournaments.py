"""Seeing every tournament, and ending one without its organiser's secret."""

from pydantic import BaseModel
from sqlalchemy import Connection, func, select

from ...codes import plain_code
from ..storage.paging import Paged, page_of
from ..storage.tables import entrants, tournaments
from ..tournaments import organising, store
from ..tournaments.store import Format, StoredTournament, TournamentState
from .log import Actor, record


class ListedTournament(BaseModel):
    code: str
    name: str
    format: Format
    state: TournamentState
    players: int


class ListedTournaments(Paged):
    entries: list[ListedTournament]


def list_tournaments(connection: Connection, page: int | None) -> ListedTournaments:
    """The unfinished first, and then the newest. Only a class sees its own."""
    still_in = select(func.count()).where(
        entrants.c.tournament == tournaments.c.code, ~entrants.c.removed
    )
    query = (
        select(tournaments, still_in.label("players"))
        .where(store.is_kept(), tournaments.c.class_id.is_(None))
        .order_by(
            tournaments.c.state == "finished", tournaments.c.expires_at.desc(), tournaments.c.code
        )
    )
    rows, paging = page_of(connection, query, page)
    return ListedTournaments(entries=[ListedTournament(**row) for row in rows], **paging)


def _end(connection: Connection, tournament: StoredTournament, actor: Actor) -> None:
    if tournament.state != "finished":
        store.finish(connection, tournament.code)
        record(connection, actor, "end_tournament", tournament.name, code=tournament.code)


def end_tournament(connection: Connection, actor: Actor, written: str) -> None:
    """The director aborts the games in play, since only a server can tell their players."""
    store.locked(connection, plain_code(written), _end, actor)


def _delete(connection: Connection, tournament: StoredTournament, actor: Actor) -> None:
    organising.delete(connection, tournament)
    record(connection, actor, "delete_tournament", tournament.name, code=tournament.code)


def delete_tournament(connection: Connection, actor: Actor, written: str) -> None:
    store.locked(connection, plain_code(written), _delete, actor)
