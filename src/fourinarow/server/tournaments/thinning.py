"""Keep the games of one address's tournaments within a share, without ever stopping play.

The oldest go. Scores are the entrants' own, so no standing changes.
"""

from sqlalchemy import Connection, delete, exists, select

from ..guards.shares import share_of
from ..settings import Settings
from ..storage.database import Database
from ..storage.housekeeping import ROOMS_AT_ONCE
from ..storage.tables import entrants, rooms, tournaments


def _surplus(connection: Connection, share: int) -> list[str]:
    """Only a tournament that is running can add games."""
    adding = select(tournaments.c.address).filter_by(state="running").distinct()
    is_in_use = exists().where(entrants.c.room == rooms.c.code)
    found: list[str] = []
    for address in connection.scalars(adding).all():
        theirs = select(tournaments.c.code).filter_by(address=address)
        past = select(rooms.c.code).where(rooms.c.tournament.in_(theirs), ~is_in_use)
        found += connection.scalars(past.order_by(rooms.c.changed_at.desc()).offset(share))
    return found


def thin_out(database: Database, settings: Settings) -> None:
    with database.reading() as connection:
        codes = _surplus(connection, share_of(settings.rooms))
    for at in range(0, len(codes), ROOMS_AT_ONCE):
        with database.writing() as connection:
            some = codes[at : at + ROOMS_AT_ONCE]
            connection.execute(delete(rooms).where(rooms.c.code.in_(some)))
