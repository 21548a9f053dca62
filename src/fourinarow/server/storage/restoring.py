"""Put a backup in the place of a SQLite database."""

import os
import shutil
import sqlite3
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import NamedTuple

from . import sqlite_files
from .backup import Backups
from .faults import DAMAGED, StorageError, UnusableError, failing_as, fault_of
from .schema import formats
from .sqlite_files import beside, opened

IN_USE = "it is in use; stop the server first"
FIRST_WITH_IDS = 3  # An older format's accounts cannot be matched to tombstones.


class Restored(NamedTuple):
    format: str
    replaced: Path | None


def no_restore(file: Path) -> AbstractContextManager[None]:
    """Every server holds this for as long as it runs."""
    busy = "a backup is being restored"
    return sqlite_files.locked(beside(file, "-lock"), shared=True, wait_seconds=5, if_held=busy)


def restore(file: Path, backup: Path, *, keep_removals: bool) -> Restored:
    """The copy keeps its format. `removal.finish_removals` acts on the tombstones that it gains."""
    _check_owner(file)
    backups, lock = Backups(file), beside(file, "-lock")
    with failing_as(f"cannot restore {file}"):
        file.parent.mkdir(parents=True, exist_ok=True)
        with (
            sqlite_files.locked(lock, shared=False, wait_seconds=0, if_held=IN_USE),
            backups.turn(),
        ):
            version = _format_of_sound(backup)
            sqlite_files.check_room(file.parent, backup, copies=1)
            with sqlite_files.checked_copy(backup, file) as draft:
                _close_log(file)
                if keep_removals and int(version) >= FIRST_WITH_IDS:
                    _add_tombstones(draft, _removed(file, backups))
                replaced = _set_aside(file, backups.next_file("replaced"))
                sqlite_files.put_in_place(draft, file)
            if not keep_removals:
                backups.removals.unlink(missing_ok=True)
    return Restored(version, replaced)


def _check_owner(file: Path) -> None:
    """The new file is private, so a server that runs as somebody else could not open it."""
    known = [each for each in (file, Backups(file).folder) if each.exists()]
    if known and hasattr(os, "geteuid") and (owner := known[0].stat().st_uid) != os.geteuid():
        raise StorageError(f"{known[0]} is another user's; run this with sudo -u '#{owner}'")


def _format_of_sound(backup: Path) -> str:
    try:
        sqlite_files.check_pages(backup, and_indexes=True)
        with opened(backup) as connection:
            (version,) = connection.execute("SELECT version_num FROM alembic_version").fetchone()
    except (sqlite3.Error, UnusableError) as error:
        if isinstance(error, UnusableError) or fault_of(error) == DAMAGED:
            raise UnusableError(f"{backup} is damaged; choose another backup") from None
        raise UnusableError(f"{backup} cannot be read as a backup: {error}") from None
    if version not in formats():
        raise UnusableError(f"{backup} is from a newer release (format {version})")
    return str(version)


def _close_log(file: Path) -> None:
    """Fold the write-ahead log in, which fails while any program has the file open."""
    try:
        with opened(file, wait_seconds=0) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.Error as error:  # A file that is damaged or gone is the reason to restore.
        if sqlite_files.is_busy(error):
            raise UnusableError(IN_USE) from None


def _removed(file: Path, backups: Backups) -> list[str]:
    """The public ids that the database has, if it can be read, and those noted beside it."""
    found = []
    with suppress(sqlite3.Error), opened(file) as connection:
        found += [each for (each,) in connection.execute("SELECT public_id FROM tombstones")]
    with suppress(FileNotFoundError):
        found += backups.removals.read_text(encoding="ascii", errors="ignore").split()
    return found


def _add_tombstones(draft: Path, public_ids: list[str]) -> None:
    adding = "INSERT OR IGNORE INTO tombstones (public_id) VALUES (?)"
    with opened(draft) as connection:
        connection.execute("BEGIN")
        connection.executemany(adding, [(each,) for each in public_ids])
        connection.execute("COMMIT")


def _set_aside(file: Path, target: Path) -> Path | None:
    """A log that stayed would be played into the new file."""
    beside(file, "-shm").unlink(missing_ok=True)
    is_there = file.exists()
    for ending in ("", "-wal", "-journal"):
        part = beside(file, ending)
        if is_there and part.exists():
            part.chmod(0o600)
            shutil.move(part, beside(target, ending))
        part.unlink(missing_ok=True)
    return target if is_there else None
