"""Server tests run on SQLite, and also on PostgreSQL under tools/with-postgresql."""

import os
import shutil
import uuid
from contextlib import contextmanager
from functools import cache

import psycopg
import pytest
from argon2 import PasswordHasher
from fastapi.testclient import TestClient

from fourinarow.server import clock, files
from fourinarow.server.accounts import passwords
from fourinarow.server.app import create_app
from fourinarow.server.settings import Settings
from fourinarow.server.storage.database import Database
from fourinarow.server.storage.schema import open_database

POSTGRESQL = os.environ.get("TEST_POSTGRESQL")


rendered_once = cache(files.RenderedSite)


@pytest.fixture(autouse=True)
def _cheaply(monkeypatch):
    monkeypatch.setattr(files, "RenderedSite", rendered_once)
    monkeypatch.setattr(passwords, "_argon2", PasswordHasher(1, memory_cost=8, parallelism=1))


def administer(*statements):
    with psycopg.connect(POSTGRESQL, autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


@pytest.fixture(params=["sqlite", "postgresql"] if POSTGRESQL else ["sqlite"])
def location(request, tmp_path):
    """Where an empty database is."""
    if request.param == "sqlite":
        return str(tmp_path / "four.db")
    name = f"test_{uuid.uuid4().hex}"
    administer(f"CREATE DATABASE {name}")
    return f"{POSTGRESQL.rpartition('/')[0]}/{name}"


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """A SQLite file with every table, and no player."""
    made = open_database(str(tmp_path_factory.mktemp("migrated") / "four.db"))
    made.engine.dispose()
    return made.file


@pytest.fixture
def database(location, migrated):
    is_file = "://" not in location
    opened = Database(shutil.copy(migrated, location)) if is_file else open_database(location)
    yield opened
    opened.engine.dispose()


@pytest.fixture
def database_away(database):
    @contextmanager
    def away():
        if database.file:
            moved = database.file.rename(database.file.with_suffix(".away"))
            yield
            moved.rename(database.file)
            return
        name = database.url.database
        administer(
            f"ALTER DATABASE {name} ALLOW_CONNECTIONS false",
            f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname='{name}'",
        )
        yield
        administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")

    return away


@pytest.fixture
def connect(location, database):
    """Make a client with its own cookies. Each set of settings is a server of its own."""
    apps = {}

    def new_client(address="192.0.2.1", origin="http://testserver", **settings):
        key = tuple(settings.items())
        if key not in apps:
            apps[key] = create_app(Settings(database=location, **settings))
        return TestClient(apps[key], base_url=f"{origin}/api/v1", client=(address, 1))

    yield new_client
    for app in apps.values():
        app.state.database.engine.dispose()


@pytest.fixture
def wait(monkeypatch):
    """Move the server's clock on."""

    def advance(seconds):
        then = clock.now() + seconds
        monkeypatch.setattr(clock, "now", lambda: then)

    return advance


@pytest.fixture
def still_clock(wait):
    """Or a slow machine would take a seeker for gone."""
    wait(0)
