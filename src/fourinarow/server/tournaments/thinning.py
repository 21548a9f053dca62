"""Keep the games of an address's or a class's tournaments within a share, and never stop play.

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
    adding = select(*tournaments.c["address", "class_id"]).filter_by(state="running").distinct()
    is_in_use = exists().where(entrants.c.room == rooms.c.code)
    found: list[str] = []
    for address, class_id in connection.execute(adding).all():
        theirs = select(tournaments.c.code).filter_by(address=address, class_id=class_id)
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
