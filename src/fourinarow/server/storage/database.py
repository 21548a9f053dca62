"""Connections and transactions, the same to callers on SQLite and on PostgreSQL."""

import sqlite3
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cached_property
from pathlib import Path, PurePath
from typing import Any, TypeVar, TypeVarTuple

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar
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
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import ArgumentError, DisconnectionError

from .faults import DAMAGED, FAILING, FULL, READ_ONLY, StorageError, UnusableError, fault_of
from .key import Key, key_file, load_key
from .write_turns import WriteTurns

WAIT_SECONDS = 5
POOL = {"pool_size": 10, "max_overflow": 0, "pool_timeout": 2 * WAIT_SECONDS}
POSTGRESQL_OPTIONS: dict[str, Any] = {
    "connect_timeout": WAIT_SECONDS,
    "tcp_user_timeout": 2000 * WAIT_SECONDS,
    "client_encoding": "utf8",
}
WRITING_THREADS = 40
FAULT_SECONDS = 30  # On a disk that is nearly full, small writes succeed between the failures.

Extra = TypeVarTuple("Extra")
Answer = TypeVar("Answer")

_brief_threads: RunVar[CapacityLimiter] = RunVar("brief_threads")
_writing_threads: RunVar[CapacityLimiter] = RunVar("writing_threads")


def _limiter(of_loop: RunVar[CapacityLimiter], threads: int) -> CapacityLimiter:
    if of_loop.get(None) is None:
        of_loop.set(CapacityLimiter(threads))
    return of_loop.get()


def writing_threads() -> CapacityLimiter:
    """Writes that wait for a lock must not use up the threads that reads need."""
    return _limiter(_writing_threads, WRITING_THREADS)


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


def sqlite_uri(path: PurePath) -> str:
    """SQLite takes no host in a URI, so that of a network share goes into the path."""
    rest = path.as_uri().removeprefix("file://")
    return f"file://{rest}" if rest.startswith("/") else f"file:////{rest}"


def sqlite_engine(path: Path) -> Engine:
    def connect() -> sqlite3.Connection:
        # mode=rw: a file that has gone must be an error, never a new and empty database.
        connection = sqlite3.connect(
            f"{sqlite_uri(path)}?mode=rw",
            uri=True,
            timeout=WAIT_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # On macOS, fsync stops at the drive's cache.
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
    try:
        engine = create_engine(url, pool_pre_ping=True, connect_args=POSTGRESQL_OPTIONS, **POOL)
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
        self.engine.hide_parameters = True  # or an error would put names and codes in the log
        self.engine.update_execution_options(database=self)
        self._begin: Callable[[], AbstractContextManager[Connection]]
        self._begin = (
            WriteTurns(self.engine, WAIT_SECONDS).begin if self.file else self.engine.begin
        )
        self._fault, self._fault_ends = "", 0.0
        self.probing, self.echo_due = threading.Lock(), 0.0  # See health.py.
        self._writers: set[object] = set()  # Threads can share a set, but not a count.
        event.listen(self.engine, "handle_error", self._name_fault)

    def _name_fault(self, context: ExceptionContext) -> UnusableError | None:
        fault = fault_of(context.original_exception)
        if fault in (DAMAGED, FULL, FAILING):
            self.note_fault(fault)
        if fault == READ_ONLY:
            context.is_disconnect = True  # A new connection may reach a server that can write.
        return UnusableError(fault) if fault else None

    def note_fault(self, fault: str) -> None:
        if self._fault != DAMAGED:
            self._fault, self._fault_ends = fault, time.monotonic() + FAULT_SECONDS

    @property
    def known_fault(self) -> str | None:
        """Damage that this process has met, or another fault that it met a moment ago."""
        return (
            self._fault if self._fault == DAMAGED or time.monotonic() < self._fault_ends else None
        )

    def __str__(self) -> str:
        return str(self.file or self.url.set(drivername="postgresql", query={}))

    @cached_property
    def key(self) -> Key:
        return load_key(key_file(self.file))

    @property
    def waiting_writes(self) -> int:
        """Those that wait for a thread, a lock or the disk. Ask on the event loop."""
        return len(self._writers) + writing_threads().statistics().tasks_waiting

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
        self._writers.add(writer := object())
        try:
            with self._begin() as connection:
                connection.execution_options(after_commit=callbacks)
                yield connection
        finally:
            self._writers.remove(writer)
        for callback in callbacks:
            callback()

    async def read(self, job: Callable[[Connection, *Extra], Answer], *extra: *Extra) -> Answer:
        """Run `job(connection, ...)` off the event loop."""
        return await self._on_thread(self.reading, lambda connection: job(connection, *extra))

    async def read_briefly(
        self, job: Callable[[Connection, *Extra], Answer], *extra: *Extra
    ) -> Answer:
        """A read that is frequent and always short. On SQLite these take turns on one thread, or
        in a rush they would keep the one writer from a connection and from the interpreter."""
        threads = _limiter(_brief_threads, 1) if self.file else None
        return await self._on_thread(self.reading, lambda each: job(each, *extra), threads)

    async def write(self, job: Callable[[Connection, *Extra], Answer], *extra: *Extra) -> Answer:
        """Run `job(connection, ...)` off the event loop, as one transaction."""
        return await self._on_thread(
            self.writing, lambda connection: job(connection, *extra), writing_threads()
        )

    @staticmethod
    async def _on_thread(
        begin: Callable[[], AbstractContextManager[Connection]],
        job: Callable[[Connection], Answer],
        threads: CapacityLimiter | None = None,
    ) -> Answer:
        def run() -> Answer:
            with begin() as connection:
                return job(connection)

        return await to_thread.run_sync(run, limiter=threads)


def after_commit(connection: Connection, callback: Callable[[], object]) -> None:
    """Call back, on the transaction's thread, if and when it is on disk."""
    connection.get_execution_options()["after_commit"].append(callback)


def database_of(connection: Connection) -> Database:
    database: Database = connection.get_execution_options()["database"]
    return database


def key_of(connection: Connection) -> Key:
    return database_of(connection).key


def take_lock(connection: Connection, name: str) -> None:
    """Let one writing transaction at a time go on from here. On SQLite that is so already."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(name.encode()))))


_INSERTS: dict[str, Callable[[Table], sqlite.Insert | postgresql.Insert]] = {
    "sqlite": sqlite.insert,
    "postgresql": postgresql.insert,
}


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that takes an ON CONFLICT clause."""
    return _INSERTS[connection.dialect.name](table)


def upserts(table: Table) -> dict[str, sqlite.Insert | postgresql.Insert]:
    """By dialect, for a statement that is made once. Making one costs more than running it."""
    return {dialect: make(table) for dialect, make in _INSERTS.items()}
