"""Whether a database can be relied on. Each check raises if it cannot."""

import secrets
import shutil
import time
from typing import Any

from sqlalchemy import Connection, delete, func, insert, inspect, select
from sqlalchemy.exc import DBAPIError

from .. import clock
from . import sqlite_files
from .database import Database
from .faults import FULL, POOLED, READ_ONLY, UnusableError, failing_as
from .tables import heartbeats, players

QUIET_MS = 2000  # several heartbeats: see games/uptime.py
LEAST_FREE_BYTES = 1_000_000
ECHO_SECONDS = 3
ECHO_EVERY = 60  # seconds


def check_settings(connection: Connection) -> None:
    if connection.dialect.name != "postgresql":
        return
    if connection.exec_driver_sql("SHOW transaction_read_only").scalar() == "on":
        connection.invalidate()  # A session stays read-only after the setting is put right.
        raise UnusableError(READ_ONLY)
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding != "UTF8":
        raise UnusableError(
            f"its encoding is {encoding}; make one with createdb -E UTF8 -T template0"
        )


def latest_heartbeat(connection: Connection) -> int:
    return connection.scalar(select(func.max(heartbeats.c.at))) or 0


def check_health(database: Database) -> None:
    """Cheap enough for every probe, so it knows only of the damage that some query has met."""
    try:
        with database.probing:  # Each takes two connections, so many at once would starve.
            if fault := database.known_fault:
                raise UnusableError(fault)
            if time.monotonic() >= database.echo_due:
                check_notifications(database)
        with database.reading() as connection:
            check_settings(connection)
            connection.execute(select(players.c.id).limit(1)).all()
            has_written = abs(clock.now_ms() - latest_heartbeat(connection)) <= QUIET_MS
        # A heartbeat overwrites old space, so it can go on after the disk has filled.
        if database.file and shutil.disk_usage(database.file.parent).free < LEAST_FREE_BYTES:
            raise UnusableError(FULL)
        if not has_written:
            _try_writing(database)
    except DBAPIError as error:
        raise UnusableError(str(error.orig)) from None


def _try_writing(database: Database) -> None:
    """It shows why there is no heartbeat, or that the server has only just started."""
    with database.writing() as connection:
        probe = secrets.token_hex(8)
        connection.execute(insert(heartbeats).values(worker=probe, at=0))
        connection.execute(delete(heartbeats).filter_by(worker=probe))


def check_notifications(database: Database) -> None:
    """Whether one connection hears another, as realtime/bus.py needs of PostgreSQL."""
    if database.file is None and not _hears_an_echo(database):
        database.note_fault(POOLED)
        raise UnusableError(POOLED)
    database.echo_due = time.monotonic() + ECHO_EVERY


def _hears_an_echo(database: Database) -> bool:
    import psycopg

    channel = f"fourinarow_echo_{secrets.token_hex(8)}"
    with database.engine.connect() as one, database.engine.connect() as other:
        listener: Any = one.connection.driver_connection
        speaker: Any = other.connection.driver_connection
        try:
            for connection, verb in ((listener, "LISTEN"), (speaker, "NOTIFY")):
                connection.execute(f"{verb} {channel}")
                connection.commit()
            return bool(list(listener.notifies(timeout=ECHO_SECONDS, stop_after=1)))
        except psycopg.Error as error:
            raise UnusableError(str(error)) from None
        finally:  # They were used behind the pool's back, so they do not return to it.
            one.invalidate()
            other.invalidate()


def check_every_page(database: Database) -> None:
    if database.file and database.file.exists():
        with failing_as(f"cannot open the database at {database}"):
            sqlite_files.check_pages(database.file)


def wait_for_next_heartbeat(latest: int) -> None:
    """Long enough for a server that is running, however idle, to write one."""
    time.sleep(max(0, min(QUIET_MS, latest + QUIET_MS - clock.now_ms())) / 1000)


def check_unused(database: Database) -> None:
    with database.reading() as connection:
        if not inspect(connection).has_table(heartbeats.name):
            return
        before = latest_heartbeat(connection)
    wait_for_next_heartbeat(before)
    with database.reading() as connection:
        if latest_heartbeat(connection) != before:
            raise UnusableError("an older server is using it; stop that first")
