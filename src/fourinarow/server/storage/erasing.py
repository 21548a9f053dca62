"""Keep what has been deleted out of SQLite's files. `secure_delete` clears only the main one."""

import sqlite3
from contextlib import closing, suppress

from sqlalchemy import Engine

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
