"""What can be wrong with a database, in words that its host can act on."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError

DAMAGED = "it is damaged; stop the server and restore a backup with `fourinarow admin restore`"
NOT_A_DATABASE = (
    "the file is not a database, or its start is damaged; `fourinarow admin restore` lists backups"
)
LOCKED = "it is locked; close any other program that is writing to it"
READ_ONLY = "it is read-only; use the primary server, with default_transaction_read_only off"
FULL = "its disk is full; make room on it"
FAILING = "its disk gives errors or is full; check the disk"
POOLED = (
    "its notifications do not arrive, as behind a transaction pooler, so moves cannot pass "
    "between workers; connect directly, or set the pooler to session mode"
)


class StorageError(Exception):
    """The database cannot be used, for a reason that whoever runs the server can put right."""


class UnusableError(StorageError):
    """Its message is about the database, but does not say which one."""


def fault_of(error: BaseException) -> str | None:
    """For those errors of a driver that a host can act on."""
    state = getattr(error, "sqlstate", None)
    name = getattr(error, "sqlite_errorname", "")
    if state in ("XX001", "XX002") or name.startswith("SQLITE_CORRUPT"):
        return DAMAGED
    if name == "SQLITE_NOTADB":
        return NOT_A_DATABASE
    if state == "53100" or name == "SQLITE_FULL":
        return FULL
    if state == "58030" or name.startswith("SQLITE_IOERR"):
        return FAILING
    return READ_ONLY if state == "25006" else None


@contextmanager
def failing_as(what: str) -> Iterator[None]:
    """Turn a fault of a database or a disk into one line, which begins with `what`."""
    try:
        yield
    except (DBAPIError, OSError, sqlite3.Error, UnusableError) as error:
        # The lines after the first may quote a row, and so a password's hash.
        cause = fault_of(error) or str(getattr(error, "orig", error)).partition("\n")[0]
        raise StorageError(f"{what}: {cause}") from None
