"""Compare databases, and make empty ones on the PostgreSQL of tools/with-postgresql."""

import os
import sqlite3
import uuid
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import MetaData, select

from fourinarow.server.storage.database import Database
from fourinarow.server.storage.tables import metadata


def empty_postgresql(options=""):
    if not (server := os.environ.get("TEST_POSTGRESQL")):
        pytest.skip("This is for PostgreSQL: run it under tools/with-postgresql.")
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} {options}")
    return f"{server.rpartition('/')[0]}/{name}"


def damage(database, table):
    database.engine.dispose()
    with closing(sqlite3.connect(database.file)) as direct:
        [(page,)] = direct.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
        [(size,)] = direct.execute("PRAGMA page_size")
        direct.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with database.file.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def contents(location):
    """Every row of every table."""
    database, schema = Database(str(location)), MetaData()
    with database.reading() as connection:
        schema.reflect(connection)
        found = {
            name: sorted(repr(sorted(row.items())) for row in rows.mappings())
            for name, table in schema.tables.items()
            for rows in [connection.execute(select(table))]
        }
    database.engine.dispose()
    return found


def in_tables(database):
    with database.reading() as connection:
        rows = {
            each.name: connection.execute(select(each)).all() for each in metadata.sorted_tables
        }
    return {table: repr(each).encode() for table, each in rows.items()}


def in_files(database):
    files = database.file.parent.glob(f"{database.file.name}*") if database.file else ()
    return {file.name: file.read_bytes() for file in files if file.is_file()}
