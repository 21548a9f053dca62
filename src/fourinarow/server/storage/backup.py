"""A week of copies of a SQLite database, in a folder beside it.

They are numbered, so that their order does not depend on the clock.
"""

import re
import shlex
from contextlib import AbstractContextManager, suppress
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from sqlalchemy import URL

from ...content.lifetimes import BACKUP_DAYS
from .. import clock
from . import sqlite_files
from .database import Database
from .faults import StorageError, failing_as
from .sqlite_files import NoRoomError, beside

Kind = Literal["daily", "before-upgrade", "replaced"]
NAME = re.compile(r"(\d+)-(\d{8}T\d{6}Z)-(daily|before-upgrade|replaced)\.db")


class Backup(NamedTuple):
    number: int
    made_at: int
    kind: str
    file: Path

    @property
    def is_checked(self) -> bool:
        """What a restore replaced is kept as it was, and may be damaged."""
        return self.kind != "replaced"

    def delete(self) -> None:
        for ending in ("-wal", "-shm", "-journal", ""):
            beside(self.file, ending).unlink(missing_ok=True)


def expired(backups: list[Backup], now: int) -> list[Backup]:
    """One that is dated in the future goes with the first that was made after it."""
    old = [each for each in backups if now - each.made_at >= BACKUP_DAYS * clock.DAY]
    last = max((each.number for each in old), default=0)
    return old + [each for each in backups if each.made_at > now and each.number < last]


class Backups:
    """Whoever changes them holds `turn()`."""

    def __init__(self, database_file: Path) -> None:
        self.source, self.folder = database_file, beside(database_file, "-backups")
        self.removals = self.folder / "removed-accounts.txt"

    def note_removal(self, public_id: str) -> None:
        """So that a restore knows of it, even if the database cannot be read by then."""
        with suppress(OSError), self.removals.open("a", encoding="ascii") as file:
            file.write(f"{public_id}\n")

    def listed(self) -> list[Backup]:
        """Oldest first. Other files in the folder are the host's own."""
        names = (NAME.fullmatch(file.name) for file in self.folder.glob("*.db"))
        return sorted(
            Backup(
                int(n[1]), int(datetime.fromisoformat(n[2]).timestamp()), n[3], self.folder / n[0]
            )
            for n in names
            if n
        )

    def turn(self) -> AbstractContextManager[None]:
        self.folder.mkdir(mode=0o700, exist_ok=True)
        busy = "another server is still copying it"
        lock = self.folder / ".lock"
        return sqlite_files.locked(lock, shared=False, wait_seconds=clock.HOUR, if_held=busy)

    def next_file(self, kind: Kind) -> Path:
        number = max((each.number for each in self.listed()), default=0) + 1
        return (
            self.folder / f"{number:04}-{clock.as_datetime(clock.now()):%Y%m%dT%H%M%SZ}-{kind}.db"
        )

    def _add(self, kind: Kind, room_for: int) -> Path:
        for unfinished in self.folder.glob("*.db.partial*"):
            unfinished.unlink()
        sqlite_files.check_room(self.folder, self.source, room_for)
        sqlite_files.copy(self.source, file := self.next_file(kind))
        return file

    def add_before_upgrade(self) -> Path:
        last = self.listed()[-1:]
        file = self._add("before-upgrade", room_for=3)  # The migration needs the other two.
        # Or a service whose migration fails would fill the disk, with a copy at each try.
        if last and last[0].kind == "before-upgrade":
            last[0].delete()
        return file

    def keep_up(self) -> bool:
        """Make today's copy if it is due, and say whether it was. Then delete the old ones.

        A damaged database costs none of them, and a full disk never the last that was checked.
        """
        backups, now = self.listed(), clock.now()
        old = expired(backups, now)
        is_due = not any(
            b.kind == "daily" and 0 <= now - b.made_at < clock.DAY for b in backups[-1:]
        )
        try:
            if is_due:
                self._add("daily", room_for=2)
        except NoRoomError:
            for each in set(old) - set([b for b in backups if b.is_checked][-1:]):
                each.delete()
            raise
        for each in old:
            each.delete()
        return is_due


def back_up(database: Database, target: Path) -> None:
    """Write one consistent, self-contained file. The source is neither migrated nor changed."""
    if database.file is None:
        raise StorageError(f"back up PostgreSQL with: {dump_command(database)}")
    if not database.file.is_file():
        raise StorageError(f"there is no database at {database}")
    if target.exists():
        raise StorageError(f"cannot write {target}: File exists")
    with failing_as(f"cannot back up {database} to {target}"):
        sqlite_files.check_room(target.parent, database.file, copies=1)
        sqlite_files.copy(database.file, target)


def dump_command(database: Database) -> str:
    """It has no password in it."""
    url = database.url.difference_update_query(["password", "sslpassword"])
    public = URL.create(
        "postgresql", url.username, None, url.host, url.port, url.database, url.query
    )
    file = f"fourinarow-{clock.as_datetime(clock.now()):%Y%m%dT%H%M%SZ}.dump"
    return f"(umask 077; pg_dump --format custom --file {file} {shlex.quote(str(public))})"
