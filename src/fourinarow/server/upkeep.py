"""What a server's first process does for all its workers: the upgrade, and the daily chores."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from . import clock
from .accounts.rules import follow_the_host
from .monitoring.log_trimming import trim_log
from .removal import finish_removals
from .settings import Settings
from .storage.backup import Backups, dump_command
from .storage.database import Database
from .storage.erasing import clear_unused_space
from .storage.faults import StorageError, failing_as
from .storage.health import check_every_page, check_notifications, check_unused
from .storage.restoring import no_restore
from .storage.schema import formats, open_database, stored_format

log = logging.getLogger("uvicorn.error")

AllowDump = Callable[[str], None]  # It is given the command, and returns once there has been time.


def prepare(database: Database, allow_dump: AllowDump) -> None:
    """Check it, and create it or upgrade it. Nothing is migrated without a way back."""
    check_every_page(database)
    found = stored_format(database)
    _ = database.key  # A fault in it is one line here, and not one for each request.
    try:
        with failing_as(f"Database {database}"):
            check_notifications(database)
    except StorageError as fault:  # Everything else works, and so do moves within one worker.
        log.error("%s", fault)
    if found is None and database.file:
        _spare_last_backup(Backups(database.file))
    with ExitStack() as stack:
        if found not in (None, formats()[0]):
            stack.enter_context(failing_as(f"{database} was left at format {found}"))
            if database.file:
                stack.enter_context(Backups(database.file).turn())
            if stored_format(database) == found:  # Another server may have upgraded it.
                _make_a_way_back(database, allow_dump)
        database.engine.dispose()
        open_database(database.url.render_as_string(hide_password=False)).engine.dispose()
    with failing_as(f"cannot open the database at {database}"):
        finish_removals(database)


def _spare_last_backup(backups: Backups) -> None:
    """The database has gone. Copies of an empty one must not push the last good one out at once."""
    if checked := [each for each in backups.listed() if each.is_checked]:
        with failing_as(f"cannot use {backups.folder}"), backups.turn():
            checked[-1].file.rename(backups.next_file("replaced"))
        log.warning(
            "Starting an empty database at %s. To have the one that was there, stop the server "
            "and run `fourinarow admin restore` within a week",
            backups.source,
        )


def _make_a_way_back(database: Database, allow_dump: AllowDump) -> None:
    check_unused(database)
    if database.file is None:
        allow_dump(dump_command(database))
        return
    backups = Backups(database.file)
    with failing_as(f"{database} was not upgraded, as it cannot be copied to {backups.folder}"):
        copy = backups.add_before_upgrade()
    log.warning("Upgrading the database to format %s. It was copied to %s", formats()[0], copy)


def back_up_daily(file: Path) -> None:
    backups = Backups(file)
    with failing_as(f"No backup was made of {file}"), backups.turn():
        is_new = backups.keep_up()
    if is_new:
        with failing_as(f"The unused space of {file} was not cleared"):
            clear_unused_space(file)


def _attempt(chore: Callable[[], None]) -> int:
    """The seconds until it is next worth a try."""
    try:
        chore()
    except Exception as error:
        log.error("%s", error, exc_info=not isinstance(error, StorageError))
        return clock.HOUR
    return clock.MINUTE


def _repeat(chore: Callable[[], None], stop: threading.Event) -> None:
    """Once at once, so that a backup comes before the workers' first sweep."""

    def go_on(wait: int) -> None:
        while not stop.wait(wait):
            wait = _attempt(chore)

    threading.Thread(target=go_on, args=[_attempt(chore)], daemon=True).start()


@contextmanager
def looked_after(settings: Settings, allow_dump: AllowDump) -> Iterator[None]:
    """Workers must run inside this block."""
    database, stop = Database(settings.database), threading.Event()
    with ExitStack() as stack:
        stack.callback(stop.set)
        try:
            if database.file:
                with failing_as(f"cannot open the database at {database}"):
                    database.file.parent.mkdir(parents=True, exist_ok=True)
                    stack.enter_context(no_restore(database.file))
            prepare(database, allow_dump)
            with failing_as(f"cannot write to {database}"), database.writing() as connection:
                follow_the_host(connection, settings)
        finally:
            database.engine.dispose()
        if database.file:
            _repeat(partial(back_up_daily, database.file), stop)
        if settings.request_log_file:
            _repeat(partial(trim_log, settings.request_log_file), stop)
        yield
