"""Put an account on every leaderboard or on none. It keeps its points and its rating either way.

Each list's rows carry a copy of `is_listed`, and its indexes hold only the listed ones. So ranks
have no gaps, and those who are left off cost a reader nothing.
"""

from sqlalchemy import Connection, select, update

from .accounts.store import is_listed
from .points import standings
from .ratings import store as ratings
from .storage.tables import players


def relist(connection: Connection, account_id: int) -> None:
    """Call this after changing anything that `is_listed` reads."""
    listed = is_listed(connection, account_id)
    standings.set_listed(connection, account_id, listed)
    ratings.set_listed(connection, account_id, listed)


def is_hidden(connection: Connection, account_id: int) -> bool:
    return bool(connection.scalar(select(players.c.hidden).filter_by(id=account_id)))


def set_hidden(connection: Connection, account_id: int, hidden: bool) -> None:
    connection.execute(update(players).filter_by(id=account_id).values(hidden=hidden))
    relist(connection, account_id)
