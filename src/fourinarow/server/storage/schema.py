"""Open a database: create it, or bring it up to this release's format."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from . import sqlite_files
from .backup import dump_command
from .database import Database
from .erasing import empty_write_ahead_log
from .faults import StorageError, failing_as
from .health import check_settings

MIGRATION_LOCK = 0x4F4F4F4F  # any number, so long as every host uses the same one


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).parent / "migrations"
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


@cache
def formats() -> list[str]:
    """Those that this release knows, with its own first."""
    return [each.revision for each in ScriptDirectory.from_config(_config()).walk_revisions()]


def format_of(connection: Connection) -> str | None:
    """None for an empty database. A newer one is refused."""
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in formats():
        raise StorageError(
            f"the database is from a newer release (format {found}) and was left untouched; "
            "upgrade fourinarow"
        )
    return found


def stored_format(database: Database) -> str | None:
    if database.file and not database.file.exists():
        return None
    with failing_as(f"cannot open the database at {database}"), database.reading() as connection:
        check_settings(connection)
        return format_of(connection)


def migrate(connection: Connection) -> bool:
    """Says whether there was an older format."""
    if connection.dialect.name == "postgresql":
        # Another host may be migrating, or a dump may be running.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
    before = format_of(connection)
    command.upgrade(_config(connection), "head")
    return before not in (None, formats()[0])


def open_database(location: str) -> Database:
    """Create or migrate it, with no check and no copy: server/upkeep.py sees to those."""
    database = Database(location)
    with failing_as(f"cannot open the database at {database}"):
        if database.file and not database.file.exists():
            database.file.parent.mkdir(parents=True, exist_ok=True)
            database.file.touch(mode=0o600)
        with database.writing() as connection:
            check_settings(connection)
            was_older = migrate(connection)
        if database.file:
            # This changes the file, so it waits until the file is known to be ours.
            with sqlite_files.opened(database.file) as direct:
                direct.execute("PRAGMA journal_mode = WAL")
                if was_older:
                    direct.execute("VACUUM")  # Its free space may hold deleted names.
            empty_write_ahead_log(database.engine)
    return database


def check_format(database: Database) -> None:
    """Refuse any but this release's own, and change nothing."""
    found = stored_format(database)
    if found is None:
        raise StorageError(f"there is no database at {database}; `fourinarow serve` makes one")
    if found != formats()[0]:
        first = (
            "it makes a backup first" if database.file else f"first run {dump_command(database)}"
        )
        raise StorageError(
            f"the database is from an older release (format {found}) and was left untouched; "
            f"stop that release's server, and upgrade it with `fourinarow serve`: {first}"
        )
