"""Open a database: create it, or bring it up to this release's format."""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError

from .database import Database
from .erasing import empty_write_ahead_log
from .faults import StorageError, UnusableError
from .health import check_settings

MIGRATION_LOCK = 0x4F4F4F4F  # any number, so long as every host uses the same one


def migrate(connection: Connection) -> bool:
    """Says whether there was an older format."""
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).parent / "migrations"
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")  # Another host may be migrating.
        connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))

    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    before = MigrationContext.configure(connection).get_current_heads()
    for found in before:
        if found not in known:
            raise StorageError(
                f"the database is from a newer release (format {found}) and was left untouched; "
                "upgrade fourinarow"
            )
    command.upgrade(config, "head")
    return before not in ((), MigrationContext.configure(connection).get_current_heads())


def open_database(location: str, create: bool = True) -> Database:
    database = Database(location)
    try:
        if database.file and not database.file.exists():
            if not create:
                raise StorageError(f"there is no database at {database}")
            database.file.parent.mkdir(parents=True, exist_ok=True)
            database.file.touch(mode=0o600)
        with database.writing() as connection:
            check_settings(connection)
            was_older = migrate(connection)
        if database.file:
            # This changes the file, so it waits until the file is known to be ours.
            with closing(sqlite3.connect(database.file)) as direct:
                direct.execute("PRAGMA journal_mode = WAL")
                if was_older:
                    direct.execute("VACUUM")  # Its free space may hold deleted names.
            empty_write_ahead_log(database.engine)
    except (DBAPIError, OSError, sqlite3.Error, UnusableError) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise StorageError(f"cannot open the database at {database}: {cause}") from None
    return database
