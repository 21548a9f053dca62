"""Connections and transactions, the same to callers on SQLite and on PostgreSQL."""

import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    QueuePool,
    Table,
    create_engine,
    event,
    func,
    make_url,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DisconnectionError
from starlette.concurrency import run_in_threadpool

WAIT_SECONDS = 5
POOL = {"pool_size": 10, "max_overflow": 0, "pool_timeout": 2 * WAIT_SECONDS}

Extra = TypeVarTuple("Extra")
Answer = TypeVar("Answer")


class StorageError(Exception):
    """The database cannot be used, for a reason that whoever runs the server can put right."""


def parse_location(location: str) -> URL:
    try:
        url = make_url(location) if "://" in location else URL.create("sqlite", database=location)
    except (ArgumentError, ValueError):
        raise StorageError("the database URL is not well formed") from None
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if backend == "sqlite" and url.database and url.database != ":memory:":
        return URL.create("sqlite", database=str(Path(url.database).expanduser().resolve()))
    raise StorageError("the database must be a SQLite file or a postgresql:// URL")


def sqlite_engine(path: Path) -> Engine:
    def connect() -> sqlite3.Connection:
        # mode=rw: a file that has gone must be an error, never a new and empty database.
        connection = sqlite3.connect(
            f"{path.as_uri()}?mode=rw",
            uri=True,
            timeout=WAIT_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        return connection

    engine = create_engine("sqlite://", creator=connect, poolclass=QueuePool, **POOL)

    @event.listens_for(engine, "checkout")
    def still_the_same_file(_connection: object, record: Any, _proxy: object) -> None:
        # An open connection would go on writing to a deleted file, and all of that would be lost.
        inode = None
        with suppress(OSError):
            inode = path.stat().st_ino
        if record.info.setdefault("inode", inode) != inode:
            raise DisconnectionError

    return engine


def postgresql_engine(url: URL) -> Engine:
    options = {"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": 2000 * WAIT_SECONDS}
    try:
        engine = create_engine(url, pool_pre_ping=True, connect_args=options, **POOL)
    except ImportError:
        raise StorageError("PostgreSQL needs the extra: pip install '.[postgresql]'") from None

    @event.listens_for(engine, "connect")
    def bound_waits(connection: Any, _record: object) -> None:
        # A host that vanishes in a transaction would otherwise hold its locks for hours.
        connection.execute(f"SET idle_in_transaction_session_timeout = '{3 * WAIT_SECONDS}s'")
        # As on SQLite, a request that cannot get its lock fails, and frees its thread.
        connection.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")
        connection.commit()

    return engine


class Database:
    def __init__(self, location: str) -> None:
        self.url = parse_location(location)
        self.file = Path(str(self.url.database)) if self.url.drivername == "sqlite" else None
        self.engine = sqlite_engine(self.file) if self.file else postgresql_engine(self.url)
        # SQLite has one writer at a time, and its own way of waiting is to sleep and try again.
        self._writer: AbstractContextManager[Any] = threading.Lock() if self.file else nullcontext()

    def __str__(self) -> str:
        return str(self.file or self.url.set(drivername="postgresql", query={}))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A connection whose queries all see the database as it stood at one moment."""
        with self.engine.connect() as connection:
            if self.file:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or undone if the block raises."""
        callbacks: list[Callable[[], object]] = []
        with self._writer, self.engine.begin() as connection:
            connection.execution_options(after_commit=callbacks)
            if self.file:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
        for callback in callbacks:
            callback()

    async def read(self, job: Callable[[Connection, *Extra], Answer], *extra: *Extra) -> Answer:
        """Run `job(connection, ...)` off the event loop."""
        return await self._on_thread(self.reading, lambda connection: job(connection, *extra))

    async def write(self, job: Callable[[Connection, *Extra], Answer], *extra: *Extra) -> Answer:
        """Run `job(connection, ...)` off the event loop, as one transaction."""
        return await self._on_thread(self.writing, lambda connection: job(connection, *extra))

    @staticmethod
    async def _on_thread(
        begin: Callable[[], AbstractContextManager[Connection]], job: Callable[[Connection], Answer]
    ) -> Answer:
        def run() -> Answer:
            with begin() as connection:
                return job(connection)

        return await run_in_threadpool(run)


def after_commit(connection: Connection, callback: Callable[[], object]) -> None:
    """Call back, on the transaction's thread, if and when it is on disk."""
    connection.get_execution_options()["after_commit"].append(callback)


def take_lock(connection: Connection, name: str) -> None:
    """Let one writing transaction at a time go on from here. On SQLite that is so already."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(name.encode()))))


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that takes an ON CONFLICT clause."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
