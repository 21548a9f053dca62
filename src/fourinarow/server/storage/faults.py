"""What can be wrong with a database, in words that its host can act on."""

DAMAGED = "it is damaged; stop the server and restore a backup"
LOCKED = "it is locked; close any other program that is writing to it"
READ_ONLY = "it is read-only; use the primary server, with default_transaction_read_only off"


class StorageError(Exception):
    """The database cannot be used, for a reason that whoever runs the server can put right."""


class UnusableError(StorageError):
    """Its message is about the database, but does not say which one."""


def fault_of(error: BaseException) -> str | None:
    """For those errors of a driver that would otherwise look like a bug in a query."""
    state = getattr(error, "sqlstate", None)
    name = getattr(error, "sqlite_errorname", "")
    if state in ("XX001", "XX002") or name.startswith("SQLITE_CORRUPT"):
        return DAMAGED
    if name == "SQLITE_NOTADB":
        return "the file is not a database, or its start is damaged"
    return READ_ONLY if state == "25006" else None
