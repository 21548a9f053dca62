"""Keep what has been deleted out of SQLite's files. `secure_delete` clears only the main one."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Engine

from . import sqlite_files

PATIENCE_MS = 250  # Writers wait while this waits for readers.


def empty_write_ahead_log(engine: Engine) -> None:
    """It holds earlier copies of pages. If a reader is in the way, the next sweep does it."""
    if engine.dialect.name != "sqlite":
        return
    with engine.connect() as connection, closing(connection.connection.cursor()) as cursor:
        (usual,) = connection.exec_driver_sql("PRAGMA busy_timeout").one()
        cursor.execute(f"PRAGMA busy_timeout = {PATIENCE_MS}")
        with suppress(sqlite3.Error):
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        cursor.execute(f"PRAGMA busy_timeout = {usual}")


def clear_unused_space(file: Path) -> None:
    """Rewrite the file if an account has gone since the last time.

    A row that moves to another page leaves a copy, which deleting the row does not reach.
    """
    with sqlite_files.opened(file) as connection:
        [(removed,)] = connection.execute("SELECT count(*) FROM tombstones")
        [(cleared,)] = connection.execute("PRAGMA user_version")
        if removed != cleared:
            sqlite_files.check_room(file.parent, file, copies=2)
            connection.execute("VACUUM")
            connection.execute(f"PRAGMA user_version = {removed}")
            connection.execute(f"PRAGMA busy_timeout = {PATIENCE_MS}")
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
