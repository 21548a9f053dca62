"""Remove an account or a class, and everything that each subject keeps about it."""

from contextlib import suppress
from functools import partial

from sqlalchemy import Connection, delete, select

from . import clock
from .accounts import store as accounts
from .accounts.store import Account
from .classes import store as class_store
from .classes import tournaments as class_tournaments
from .games.people import vacate_seats
from .ratings import store as ratings
from .refusal import Refusal
from .settings import Settings
from .storage.backup import Backups
from .storage.class_tables import classes
from .storage.database import Database, after_commit, database_of, upsert
from .storage.erasing import empty_write_ahead_log
from .storage.tables import players, tombstones
from .tournaments import owners


def _bury(connection: Connection, public_ids: list[str]) -> None:
    """A backup may have brought one back beside its tombstone."""
    burying = upsert(connection, tombstones).on_conflict_do_nothing()
    connection.execute(burying, [{"public_id": each} for each in public_ids])
    after_commit(connection, partial(empty_write_ahead_log, connection.engine))
    if file := database_of(connection).file:
        for public_id in public_ids:
            after_commit(connection, partial(Backups(file).note_removal, public_id))


def _erase(connection: Connection, account: Account) -> None:
    owners.lock_all(connection, account.id)
    accounts.hold(connection, account)
    vacate_seats(connection, account.id)
    owners.vacate_places(connection, account.id)
    connection.execute(delete(players).filter_by(id=account.id))  # the rest goes by cascade
    ratings.withdraw(connection, account.id)


def remove_account(connection: Connection, account: Account) -> None:
    """A class that has no other teacher goes with it."""
    for taught in class_store.taught_by(connection, account.id):
        with suppress(Refusal):  # Another of its teachers has just deleted it.
            class_store.lock(connection, taught.id)
        if [each.id for each in class_store.teachers_of(connection, taught.id)] == [account.id]:
            remove_class(connection, taught.id)
    _erase(connection, account)
    _bury(connection, [account.public_id])


def remove_pupil(connection: Connection, class_id: int, public_id: str) -> None:
    pupil = class_store.pupil_in(connection, class_id, public_id)
    remove_account(connection, accounts.read(connection, pupil.id))


def remove_class(connection: Connection, class_id: int) -> None:
    the_class = class_store.lock(connection, class_id)
    pupils = class_store.pupils_of(connection, class_id)
    class_tournaments.delete_all(connection, class_id)
    for pupil in pupils:
        _erase(connection, accounts.read(connection, pupil.id))
    connection.execute(delete(classes).filter_by(id=class_id))
    _bury(connection, [the_class.public_id, *(each.public_id for each in pupils)])


def remove_unused_classes(database: Database, settings: Settings) -> None:
    since = clock.now() - settings.class_days * clock.DAY
    with database.reading() as connection:
        unused = class_store.classes_where(connection, classes.c.used_at <= since)
    for each in unused:
        with suppress(Refusal), database.writing() as connection:  # Every worker sweeps.
            if class_store.lock(connection, each.id).used_at <= since:
                remove_class(connection, each.id)


def finish_removals(database: Database) -> int:
    """Remove what a backup has brought back beside its tombstone. Says how many accounts."""
    buried = select(players.c.public_id).where(players.c.public_id.in_(select(tombstones)))
    with database.reading() as connection:
        public_ids = connection.scalars(buried).all()
        gone = class_store.classes_where(connection, classes.c.public_id.in_(select(tombstones)))
    for each in gone:
        with suppress(Refusal), database.writing() as connection:
            remove_class(connection, each.id)
    for public_id in public_ids:
        with database.writing() as connection:
            if account := accounts.lock(connection, public_id):
                remove_account(connection, account)
    return len(public_ids)
