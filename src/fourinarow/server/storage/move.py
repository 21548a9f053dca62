"""Move a SQLite database into an empty PostgreSQL one: all of it, or nothing."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, MetaData, Table, delete, func, inspect, select, text

from .database import Database, sqlite_uri
from .faults import StorageError, UnusableError, failing_as
from .health import check_settings, latest_heartbeat, wait_for_next_heartbeat
from .key import Key, key_file, load_key
from .schema import MIGRATION_LOCK, migrate

BATCH_ROWS = 2000


def move_database(source_location: str, target_url: str) -> dict[str, int]:
    """Return how many rows each table had. The source is neither migrated nor changed."""
    source, target = Database(source_location), _target_at(target_url)
    if source.file is None:
        raise StorageError("the database is in PostgreSQL already; --database names a SQLite file")
    if not source.file.is_file():
        raise StorageError(f"there is no database at {source}")

    with ExitStack() as stack:
        stack.callback(target.engine.dispose)
        stack.enter_context(failing_as(f"cannot move to {target}"))
        new = stack.enter_context(target.writing())
        _claim_empty(new)
        with failing_as(f"cannot read {source}"):
            uri = f"{sqlite_uri(source.file)}?mode=ro"
            original = stack.enter_context(closing(sqlite3.connect(uri, uri=True)))
            version = _data_version(original)
            old = stack.enter_context(_migrated_snapshot(original, _carry_key(source, target)))
            wait_for_next_heartbeat(latest_heartbeat(old))
        _check_unchanged(original, version)
        counts = _copy_tables(old, new)
        _check_unchanged(original, version)
    return counts


def _target_at(url: str) -> Database:
    # Neither message repeats the URL: a mistyped one has its password where nothing hides it.
    if url.count("@") > 1:
        raise StorageError("the URL has more than one @; in a name or password, write it as %40")
    if not url.startswith(("postgresql", "postgres:")) or (target := Database(url)).file:
        raise StorageError("the new database must be a postgresql:// URL")
    return target


def _claim_empty(new: Connection) -> None:
    check_settings(new)
    new.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
    new.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
    if inspect(new).get_table_names():
        raise UnusableError("it has tables already; make an empty database with createdb")


def _carry_key(source: Database, target: Database) -> Key:
    """PostgreSQL's servers on this machine get the file's key, unless they have one."""
    return load_key(key_file(target.file), source.key if key_file(source.file).exists() else None)


@contextmanager
def _migrated_snapshot(original: sqlite3.Connection, key: Key) -> Iterator[Connection]:
    with tempfile.TemporaryDirectory(prefix="fourinarow-") as folder:
        snapshot = Database(str(Path(folder, "snapshot.db")))
        snapshot.key = key
        original.execute("VACUUM INTO ?", [str(snapshot.file)])
        try:
            with snapshot.writing() as connection:
                if not inspect(connection).has_table("alembic_version"):
                    raise UnusableError("it is not a Four in a Row database")
                migrate(connection)
            with snapshot.reading() as connection:
                yield connection
        finally:
            snapshot.engine.dispose()


def _data_version(original: sqlite3.Connection) -> int:
    """It changes whenever another connection commits."""
    return int(original.execute("PRAGMA data_version").fetchone()[0])


def _check_unchanged(original: sqlite3.Connection, version: int) -> None:
    if _data_version(original) != version:
        raise StorageError(
            "the SQLite database is still being written to, so nothing was moved; "
            "stop the server first"
        )


def _copy_tables(old: Connection, new: Connection) -> dict[str, int]:
    migrate(new)
    schema = MetaData()
    schema.reflect(new, only=lambda name, _: name != "alembic_version")
    for table in reversed(schema.sorted_tables):
        new.execute(delete(table))  # A migration may have put in a first row.

    counts = {}
    for table in schema.sorted_tables:
        _copy_rows(old, new, table)
        _continue_ids(old, new, table)
        counting = select(func.count()).select_from(table)
        had, has = (each.execute(counting).scalar_one() for each in (old, new))
        if had != has:
            raise UnusableError(f"{has} of the {had} rows of {table.name} arrived")
        counts[table.name] = has
        new.exec_driver_sql(f'ANALYZE "{table.name}"')
    return counts


def _copy_rows(old: Connection, new: Connection, table: Table) -> None:
    """COPY reads each value as its column's type, so SQLite's booleans and JSON go as they are."""
    import psycopg

    columns = ", ".join(f'"{column.name}"' for column in table.columns)
    with (
        old.exec_driver_sql(f'SELECT {columns} FROM "{table.name}"') as rows,
        closing(new.connection.cursor()) as cursor,
    ):
        try:
            for batch in rows.partitions(BATCH_ROWS):
                with cursor.copy(f'COPY "{table.name}" ({columns}) FROM STDIN') as copy:
                    for row in batch:
                        copy.write_row(row)
        except psycopg.Error as error:
            raise UnusableError(f"in the table {table.name}: {error}") from None


def _continue_ids(old: Connection, new: Connection, table: Table) -> None:
    """From the highest id ever given, since the row that had it may have been removed."""
    column = table.autoincrement_column
    if column is None:
        return
    given = text("SELECT seq FROM sqlite_sequence WHERE name = :name").bindparams(name=table.name)
    if highest := max(old.scalar(given) or 0, old.scalar(select(func.max(column))) or 0):
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        new.execute(select(func.setval(sequence, highest)))
