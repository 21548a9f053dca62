"""Server tests run on SQLite, and also on PostgreSQL under tools/with-postgresql."""

import os
import shutil
import uuid
from contextlib import contextmanager
from functools import cache, partial

import httpx
import psycopg
import pytest
from alembic import command
from alembic.config import Config
from anyio.from_thread import start_blocking_portal
from argon2 import PasswordHasher
from fastapi import FastAPI

from fourinarow.server import clock, files
from fourinarow.server.accounts import passwords
from fourinarow.server.app import create_app
from fourinarow.server.settings import Settings
from fourinarow.server.storage.database import Database
from fourinarow.server.storage.schema import open_database
from tests.support.api import sign_up

POSTGRESQL = os.environ.get("TEST_POSTGRESQL")


rendered_once = cache(files.RenderedSite)
included = {}


def include_once(app, router, **options):
    """FastAPI prepares a router again for each app, which takes longer than most tests.

    Ours find their app through the request, so apps can share them.
    """
    if id(router) not in included:
        app.router.include_router(router, **options)
        included[id(router)] = app.router.routes.pop()
    app.router.routes.append(included[id(router)])


@pytest.fixture(autouse=True)
def _cheaply(monkeypatch):
    monkeypatch.setattr(files, "RenderedSite", rendered_once)
    monkeypatch.setattr(FastAPI, "include_router", include_once)
    monkeypatch.setattr(passwords, "_argon2", PasswordHasher(1, memory_cost=8, parallelism=1))


@pytest.fixture(autouse=True)
def _own_data_folder(monkeypatch, tmp_path_factory):
    """PostgreSQL's key is kept there."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))


@pytest.fixture(autouse=True)
def _over_plain_http(monkeypatch):
    """Which is how the tests' clients come, from other machines."""
    monkeypatch.setenv("FOURINAROW_ALLOW_PLAIN_HTTP", "1")


@pytest.fixture(scope="session")
def portal():
    """The event loop that the apps run on."""
    with start_blocking_portal() as running:
        yield running


class AppClient(httpx.Client):
    """Calls an app in this process, more cheaply than a TestClient. It has no sockets."""

    def __init__(self, app, portal, base_url, address):
        self.app, self.portal = app, portal
        self._asgi = httpx.ASGITransport(app, client=(address, 1))
        transport = httpx.MockTransport(partial(portal.call, self._answer))
        super().__init__(base_url=base_url, transport=transport)

    async def _answer(self, request):
        answer = await self._asgi.handle_async_request(request)
        body = b"".join([part async for part in answer.stream])
        return httpx.Response(answer.status_code, headers=answer.headers, content=body)


def administer(*statements):
    with psycopg.connect(POSTGRESQL, autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


def in_postgresql(name):
    return f"{POSTGRESQL.rpartition('/')[0]}/{name}"


@cache
def migrated_template():
    administer(f"CREATE DATABASE {(name := f'template_{uuid.uuid4().hex}')}")
    open_database(in_postgresql(name)).engine.dispose()
    return name


@pytest.fixture(params=["sqlite", "postgresql"] if POSTGRESQL else ["sqlite"])
def location(request, tmp_path):
    """Where an empty database is. For `database` it is a copy, which is quicker than migrating."""
    if request.param == "sqlite":
        yield str(tmp_path / "four.db")
        return
    name = f"test_{uuid.uuid4().hex}"
    template = migrated_template() if "database" in request.fixturenames else "template1"
    administer(f"CREATE DATABASE {name} TEMPLATE {template}")
    yield in_postgresql(name)
    administer(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """A SQLite file with every table, and no player."""
    made = open_database(str(tmp_path_factory.mktemp("migrated") / "four.db"))
    made.engine.dispose()
    return made.file


@pytest.fixture
def database(location, migrated):
    opened = Database(location if "://" in location else shutil.copy(migrated, location))
    yield opened
    opened.engine.dispose()


@pytest.fixture
def at_format(location):
    """Make the database as an earlier release would have."""
    old = Database(location)

    def migrate_to(revision):
        if old.file:
            old.file.touch()
        with old.writing() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "fourinarow.server.storage:migrations")
            command.upgrade(config, revision)
        return old

    yield migrate_to
    old.engine.dispose()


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
def connect(location, database, portal):
    """Make a client with its own cookies. Each set of settings is a server of its own."""
    apps = {}

    def new_client(address="192.0.2.1", origin="http://testserver", **settings):
        key = tuple(settings.items())
        if key not in apps:
            apps[key] = create_app(Settings(database=location, **settings))
        return AppClient(apps[key], portal, f"{origin}/api/v1", address)

    yield new_client
    for app in apps.values():
        app.state.database.engine.dispose()


@pytest.fixture
def ada(connect):
    return sign_up(connect(), "Ada")


@pytest.fixture
def bo(connect):
    return sign_up(connect(), "Bo")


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
