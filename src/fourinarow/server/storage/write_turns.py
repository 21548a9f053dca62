"""SQLite has one writer at a time. Writers take turns here, and none waits for long."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError

from .faults import LOCKED, UnusableError

GLANCE_SECONDS = 0.01
WARY_SECONDS = 2


class WriteTurns:
    """Once one writer has waited in vain, the rest only glance at the lock until one gets it.

    They may have been queuing elsewhere, for a thread or a batch, all the while.
    """

    def __init__(self, engine: Engine, wait_seconds: float) -> None:
        self._engine, self._wait_seconds = engine, wait_seconds
        self._turn = threading.Lock()  # SQLite's own way of waiting is to sleep and try again.
        self._wary_until = 0.0

    @contextmanager
    def begin(self) -> Iterator[Connection]:
        deadline = time.monotonic() + self._wait_seconds
        if not self._turn.acquire(timeout=self._wait_seconds):
            raise UnusableError(LOCKED)
        try:
            with self._engine.begin() as connection:
                self._lock_file(connection, deadline)
                yield connection
        finally:
            self._turn.release()

    def _lock_file(self, connection: Connection, deadline: float) -> None:
        def be_patient_for(seconds: float) -> None:
            driver.execute(f"PRAGMA busy_timeout = {round(1000 * seconds)}")

        driver, now = connection.connection.cursor(), time.monotonic()
        be_patient_for(max(GLANCE_SECONDS, 0 if now < self._wary_until else deadline - now))
        try:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            self._wary_until = 0
        except OperationalError as error:
            if getattr(error.orig, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_BUSY:
                raise
            self._wary_until = time.monotonic() + WARY_SECONDS
            raise UnusableError(LOCKED) from None
        finally:
            be_patient_for(self._wait_seconds)
