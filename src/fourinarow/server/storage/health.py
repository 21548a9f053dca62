"""Whether a database can be relied on. Each check raises if it cannot."""

from sqlalchemy import Connection, select
from sqlalchemy.exc import DBAPIError

from .database import Database
from .faults import DAMAGED, READ_ONLY, StorageError, UnusableError
from .tables import players


def check_settings(connection: Connection) -> None:
    if connection.dialect.name != "postgresql":
        return
    if connection.exec_driver_sql("SHOW transaction_read_only").scalar() == "on":
        connection.invalidate()  # A session stays read-only after the setting is put right.
        raise UnusableError(READ_ONLY)
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding != "UTF8":
        raise UnusableError(
            f"its encoding is {encoding}; make one with createdb -E UTF8 -T template0"
        )


def check_health(database: Database) -> None:
    """Cheap enough for every probe, so it knows only of the damage that some query has met."""
    if database.is_damaged:
        raise UnusableError(DAMAGED)
    with database.reading() as connection:
        check_settings(connection)
        connection.execute(select(players.c.id).limit(1)).all()


def check_every_page(database: Database) -> None:
    if database.file is None:
        return
    try:
        with database.reading() as connection:
            if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise UnusableError(DAMAGED)
    except (DBAPIError, UnusableError) as error:
        cause = getattr(error, "orig", error)
        raise StorageError(f"cannot open the database at {database}: {cause}") from None
