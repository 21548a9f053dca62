"""A database that is locked, damaged or wrongly set up. Windows and macOS are only imitated."""

import asyncio
import shutil
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import PureWindowsPath
from types import SimpleNamespace

import psycopg
import pytest
from sqlalchemy import event

from fourinarow.server import clock
from fourinarow.server.games import uptime
from fourinarow.server.realtime.bus import NotifyBus
from fourinarow.server.storage import database as storage
from fourinarow.server.storage.faults import StorageError
from fourinarow.server.storage.health import check_every_page
from fourinarow.server.storage.schema import open_database
from tests.server.conftest import POSTGRESQL, administer
from tests.support.api import client_of, refusal, sign_up
from tests.support.commands import complaint, fourinarow
from tests.support.databases import damage
from tests.support.games import result
from tests.support.waiting import eventually
from tools.local_server import LocalServer

HEALTH = "http://testserver/healthz"
on_sqlite = pytest.mark.parametrize("location", ["sqlite"], indirect=True)
on_postgresql = pytest.mark.parametrize(
    "location", ["postgresql"] * bool(POSTGRESQL), indirect=True
)


@pytest.mark.slow
@on_sqlite
def test_a_locked_file_refuses_every_write_soon_and_is_an_outage_while_reads_go_on(database):
    def down():
        with database.reading() as connection:
            return uptime.read(connection)

    with LocalServer(database=str(database.file)) as server, ThreadPoolExecutor(90) as threads:
        client = sign_up(client_of(server))
        bodies = [result(seed=seed) for seed in range(45)]
        with closing(sqlite3.connect(database.file)) as other:
            other.execute("BEGIN IMMEDIATE")
            began = time.monotonic()
            writes = [threads.submit(client.post, "/results", json=body) for body in bodies]
            writes += [threads.submit(client.delete, "/session") for _ in range(45)]
            while not all(write.done() for write in writes):
                assert client.get("/leaderboard").status_code == 200
            assert {write.result().status_code for write in writes} == {503}
            assert time.monotonic() - began < 25  # One after another, they would take minutes.
            assert down().is_overdue(clock.now_ms())
            assert client.get(f"{server.url}/healthz").status_code == 503
        assert client.post("/results", json=bodies[0]).status_code == 201
        eventually(lambda: down().down >= uptime.OVERDUE_MS)


@on_sqlite
def test_waiting_writes_leave_threads_for_reads(database):
    async def read_behind_writes(other):
        writes = [asyncio.create_task(database.write(lambda _: "written")) for _ in range(45)]
        while database.waiting_writes < len(writes):
            await asyncio.sleep(0)
        await database.read(uptime.read)
        assert not any(write.done() for write in writes)
        other.rollback()
        return await asyncio.gather(*writes)

    def scene():
        with closing(sqlite3.connect(database.file)) as other:
            other.execute("BEGIN IMMEDIATE")
            return asyncio.run(read_behind_writes(other))

    with ThreadPoolExecutor(1) as thread:  # A browser test may have left a loop on this one.
        assert thread.submit(scene).result() == ["written"] * 45


@on_sqlite
def test_a_damaged_page_gives_503_and_ill_health_and_one_log_line(connect, database, caplog):
    client = sign_up(connect())
    assert client.head(HEALTH).status_code == 200
    client.app.state.database.engine.dispose()
    damage(database, "standings")
    for _ in range(2):
        assert "database" in refusal(client.post("/results", json=result()), 503)
    assert client.head(HEALTH).status_code == 503
    [line] = caplog.messages
    assert "restore a backup" in line


@on_sqlite
def test_a_sound_file_with_ranked_games_is_not_called_damaged(connect, database):
    client = sign_up(connect())
    assert client.post("/results", json=result()).status_code == 201
    check_every_page(database)
    client.app.state.database.engine.dispose()
    database.engine.dispose()
    damage(database, "tallies")
    with pytest.raises(StorageError, match="restore a backup"):
        check_every_page(database)


@pytest.mark.slow
@on_sqlite
def test_a_damaged_file_is_refused_at_the_start(database):
    damage(database, "standings")
    run = fourinarow("serve", "--no-browser", "--port", 0, "--database", database.file)
    assert "restore a backup" in complaint(run)


@on_sqlite
def test_a_write_that_finds_no_room_is_ill_health_though_heartbeats_go_on(connect, monkeypatch):
    client = sign_up(connect())
    served = client.app.state.database
    served.engine.dispose()
    event.listen(served.engine, "connect", lambda new, _: new.execute("PRAGMA max_page_count = 1"))
    with pytest.raises(StorageError, match="disk is full"), served.writing() as connection:
        connection.exec_driver_sql("INSERT INTO tombstones VALUES (hex(zeroblob(100000)))")
    with served.writing() as connection:
        uptime.beat(connection, "worker", 0)
    refusal(client.get(HEALTH), 503)
    later = time.monotonic() + storage.FAULT_SECONDS
    monkeypatch.setattr(storage, "time", SimpleNamespace(monotonic=lambda: later))
    assert client.get(HEALTH).status_code == 200


@on_sqlite
def test_a_full_disk_is_ill_health_before_any_write_has_failed(connect, monkeypatch, caplog):
    client = connect()
    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
        refusal(client.get(HEALTH), 503)
    assert "disk is full" in caplog.text
    assert client.get(HEALTH).status_code == 200


def test_whatever_stops_the_heartbeat_is_ill_health_but_an_old_one_is_not(connect, database):
    client = connect()
    with database.writing() as connection:
        connection.exec_driver_sql("INSERT INTO heartbeats VALUES ('before the restart', 1)")
    assert client.get(HEALTH).status_code == 200
    with database.writing() as connection:
        connection.exec_driver_sql(
            "CREATE TRIGGER no BEFORE INSERT ON heartbeats BEGIN SELECT raise(FAIL, 'no'); END"
            if database.file
            else "ALTER TABLE heartbeats ADD CHECK (false) NOT VALID"
        )
    refusal(client.get(HEALTH), 503)


@on_postgresql
def test_a_read_only_database_is_named_until_it_is_put_right(connect, database, location, caplog):
    client, alter = sign_up(connect()), f"ALTER DATABASE {database.url.database}"
    administer(f"{alter} SET default_transaction_read_only = on")
    client.app.state.database.engine.dispose()
    refusal(client.post("/results", json=result()), 503)
    refusal(client.get(HEALTH), 503)
    [line] = caplog.messages
    assert "read-only" in line
    with pytest.raises(StorageError, match="read-only"):
        open_database(location)
    administer(f"{alter} RESET default_transaction_read_only")
    assert client.post("/results", json=result()).status_code == 201
    assert client.head(HEALTH).status_code == 200


@on_postgresql
@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_an_encoding_that_cannot_hold_every_name_is_refused(location, encoding):
    name = location.rpartition("/")[2]
    administer(f"CREATE DATABASE {name}_2 ENCODING '{encoding}' TEMPLATE template0")
    with pytest.raises(StorageError, match=f"encoding is {encoding}.*UTF8"):
        open_database(f"{location}_2")


@on_postgresql
def test_news_is_heard_in_order_without_an_asynchronous_connection(database, monkeypatch):
    monkeypatch.delattr(psycopg, "AsyncConnection")  # It refuses Windows's Proactor loop.
    bus, sent = NotifyBus(database), [{"n": n} for n in range(20)]

    async def publish():
        for each in sent:
            await database.write(bus.publish, [each])

    async def listen():
        heard = asyncio.Queue()
        listening = asyncio.create_task(bus.run(heard.put_nowait, publish))
        async with asyncio.timeout(30):
            news = [await heard.get() for _ in sent]
        listening.cancel()
        return news

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(asyncio.run, listen()).result() == sent


def test_a_network_share_has_a_uri_that_sqlite_takes(tmp_path):
    assert storage.sqlite_uri(PureWindowsPath(r"C:\a b\4.db")) == "file:///C:/a%20b/4.db"
    assert storage.sqlite_uri(PureWindowsPath(r"\\nas\club\4.db")) == "file:////nas/club/4.db"
    # Here //tmp/x is the local /tmp/x, so a path in the shape of a share can really be opened.
    share = PureWindowsPath(f"/{tmp_path}/four.db")
    sqlite3.connect(storage.sqlite_uri(share), uri=True).close()
    assert (tmp_path / "four.db").exists()


@on_sqlite
def test_sqlite_is_told_to_flush_the_drive(database):
    with database.writing() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
