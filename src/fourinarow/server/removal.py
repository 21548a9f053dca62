"""Remove an account and everything that each subject keeps about it."""

from functools import partial

from sqlalchemy import Connection, delete, insert, select

from .accounts.store import Account, hold, lock
from .games.people import vacate_seats
from .ratings import store as ratings
from .storage.backup import Backups
from .storage.database import Database, after_commit, database_of
from .storage.erasing import empty_write_ahead_log
from .storage.tables import players, tombstones
from .tournaments import owners


def remove_account(connection: Connection, account: Account) -> None:
    owners.lock_all(connection, account.id)
    hold(connection, account)
    vacate_seats(connection, account.id)
    owners.vacate_places(connection, account.id)
    connection.execute(delete(players).filter_by(id=account.id))  # the rest goes by cascade
    ratings.withdraw(connection, account.id)
    connection.execute(insert(tombstones).values(public_id=account.public_id))
    after_commit(connection, partial(empty_write_ahead_log, connection.engine))
    if file := database_of(connection).file:
        after_commit(connection, partial(Backups(file).note_removal, account.public_id))


def finish_removals(database: Database) -> int:
    """Remove each account that a backup has brought back beside its tombstone. Says how many."""
    buried = select(players.c.public_id).where(players.c.public_id.in_(select(tombstones)))
    with database.reading() as connection:
        public_ids = connection.scalars(buried).all()
    for public_id in public_ids:
        with database.writing() as connection:
            if account := lock(connection, public_id):
                connection.execute(delete(tombstones).filter_by(public_id=public_id))
                remove_account(connection, account)
    return len(public_ids)
