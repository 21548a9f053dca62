"""Copy a SQLite database while it is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from .database import Database
from .faults import StorageError


def back_up(database: Database, target: Path) -> None:
    """Write one consistent, self-contained file. The source is neither migrated nor changed."""
    if database.file is None:
        raise StorageError("back up PostgreSQL with pg_dump")
    if not database.file.is_file():
        raise StorageError(f"there is no database at {database}")
    try:
        target.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise StorageError(f"cannot write {target}: {error.strerror}") from None
    try:
        with closing(sqlite3.connect(database.file)) as source:
            source.execute("VACUUM INTO ?", [str(target.resolve())])
    except sqlite3.Error as error:
        target.unlink()
        raise StorageError(f"cannot back up {database}: {error}") from None
