"""Check, copy and lock SQLite files, of any format.

Only SQLite may open a file that is in use: on POSIX, closing it drops all this process's locks.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from .database import WAIT_SECONDS, sqlite_uri
from .faults import DAMAGED, UnusableError

SPARE_BYTES = 10_000_000
# SQLite 3.40 says the second of every row of a table that formats 1 to 7 have.
SOUND = ("ok", "NULL value in rank_counts.players")


class NoRoomError(UnusableError):
    pass


def opened(file: Path, wait_seconds: float = WAIT_SECONDS) -> closing[sqlite3.Connection]:
    uri = f"{sqlite_uri(file.resolve())}?mode=rw"
    return closing(sqlite3.connect(uri, wait_seconds, isolation_level=None, uri=True))


def beside(file: Path, ending: str) -> Path:
    return file.with_name(file.name + ending)


def is_busy(error: sqlite3.Error) -> bool:
    return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY


def check_pages(file: Path, *, and_indexes: bool = False) -> None:
    check = "integrity_check" if and_indexes else "quick_check"
    with opened(file) as connection:
        findings = connection.execute(f"PRAGMA {check}({2**31 - 1})")
        if any(finding not in SOUND for (finding,) in findings):
            raise UnusableError(DAMAGED)


def check_room(folder: Path, file: Path, copies: int) -> None:
    """For this many copies of the file, and still some for the server's own writes."""
    with opened(file) as connection:
        sizing = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        needed = copies * connection.execute(sizing).fetchone()[0] + SPARE_BYTES
    if (free := shutil.disk_usage(folder).free) < needed:
        raise NoRoomError(
            f"the disk has {free // 10**6:,} MB free, and needs {needed / 1e6:,.0f} MB"
        )


def flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def put_in_place(file: Path, target: Path) -> None:
    flush(file)
    file.replace(target)
    with suppress(OSError):  # Windows cannot flush a folder.
        flush(target.parent)


@contextmanager
def checked_copy(source: Path, target: Path) -> Iterator[Path]:
    """A consistent, private copy, with no unused space. It waits beside `target` for its name."""
    draft = beside(target, ".partial")
    check_pages(source)  # A copy of a damaged file can be sound, and lack rows.
    try:
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600, exist_ok=False)
        with opened(source) as connection:
            connection.execute("VACUUM INTO ?", [str(draft.resolve())])
        check_pages(draft, and_indexes=True)
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def copy(source: Path, target: Path) -> None:
    """The target appears whole, or not at all."""
    with checked_copy(source, target) as draft:
        put_in_place(draft, target)


@contextmanager
def locked(file: Path, *, shared: bool, wait_seconds: float, if_held: str) -> Iterator[None]:
    """An empty database makes a lock that works on every system, and ends with its process."""
    with closing(sqlite3.connect(file, wait_seconds, isolation_level=None)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
            lock.execute("SELECT * FROM sqlite_master")
        except sqlite3.Error as error:
            raise UnusableError(if_held) if is_busy(error) else error from None
        yield
