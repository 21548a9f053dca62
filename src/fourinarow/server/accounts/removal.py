"""Remove a player and everything of theirs."""

from sqlalchemy import Connection, delete

from ..ranking import standings
from ..storage.tables import players
from .players import Account, hold


def remove_player(connection: Connection, account: Account) -> None:
    hold(connection, account)
    standings.withdraw(connection, account.id)
    connection.execute(delete(players).filter_by(id=account.id))  # the rest goes by cascade
