"""Remove an account and everything that each subject keeps about it."""

from sqlalchemy import Connection, delete, insert

from .accounts.store import Account, hold
from .ratings import store as ratings
from .storage.tables import players, tombstones


def remove_account(connection: Connection, account: Account) -> None:
    hold(connection, account)
    connection.execute(delete(players).filter_by(id=account.id))  # the rest goes by cascade
    ratings.withdraw(connection, account.id, was_listed=not account.suspended)
    connection.execute(insert(tombstones).values(public_id=account.public_id))
