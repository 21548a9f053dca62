"""The daily copies of a SQLite file."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from fourinarow.server import clock
from fourinarow.server.storage import sqlite_files
from fourinarow.server.storage.backup import Backups
from fourinarow.server.storage.faults import StorageError
from fourinarow.server.upkeep import back_up_daily
from tests.support.api import PASSWORD, sign_up
from tests.support.databases import contents, damage

pytestmark = pytest.mark.parametrize("location", ["sqlite"], indirect=True)


@pytest.fixture
def backups(database, still_clock):
    return Backups(database.file)


@pytest.fixture
def after(backups, wait):
    """Run the chore after each of these waits, in days, and give the numbers of the copies."""

    def run(*waits):
        for days in waits:
            wait(round(days * clock.DAY))
            back_up_daily(backups.source)
        return [each.number for each in backups.listed()]

    return run


def test_one_private_copy_is_made_a_day_and_kept_for_a_week(connect, backups, after):
    sign_up(connect())
    assert after(0, 0.5, 0.4) == [1]
    (backups.folder / "mine.db").touch()
    assert after(0.1, *[1] * 8) == [4, 5, 6, 7, 8, 9, 10]
    newest = backups.listed()[-1].file
    assert contents(newest) == contents(backups.source)
    assert [each.stat().st_mode & 0o077 for each in (newest, backups.folder)] == [0, 0]
    assert (backups.folder / "mine.db").exists()


def test_the_key_is_in_no_copy(connect, database, backups, after):
    sign_up(connect())
    after(0)
    assert not any(database.key.secret in each.read_bytes() for each in backups.folder.iterdir())


def test_servers_that_share_a_file_make_one_copy(backups):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(back_up_daily, [backups.source] * 4))
    assert len(backups.listed()) == 1


def test_after_a_long_stop_the_old_copies_go_once_there_is_a_new_one(after):
    assert after(0, 1, 1, 30) == [4]


def test_a_clock_that_was_far_behind_costs_no_copy(after):
    assert after(0, 1, -10_000) == [1, 2, 3]
    assert after(10_000) == [1, 2, 4]


def test_a_copy_from_a_clock_that_was_far_ahead_stops_no_other_and_lasts_a_week(after):
    assert after(1000, -1000, *[1] * 6) == [1, 2, 3, 4, 5, 6, 7, 8]
    assert after(1) == [3, 4, 5, 6, 7, 8, 9]


def test_a_damaged_database_is_not_copied_and_costs_no_copy(database, after):
    after(0, 1)
    damage(database, "standings")
    with pytest.raises(StorageError, match=r"No backup was made.*damaged"):
        after(30)
    assert after() == [1, 2]


def test_a_nearly_full_disk_is_not_filled_and_keeps_the_last_copy(after, monkeypatch):
    after(0, 1, 1)
    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=5_000_000))
        with pytest.raises(StorageError, match="has 5 MB free"):
            after(30)
    assert after() == [3]
    assert after(0) == [4]


def test_a_copy_that_was_cut_short_is_never_listed_and_is_cleared_away(backups, after, monkeypatch):
    def fail(_):
        raise OSError("No space left on device")

    with monkeypatch.context() as failing:
        failing.setattr(sqlite_files, "flush", fail)
        with pytest.raises(StorageError, match="No space"):
            after(0)
    assert list(backups.folder.glob("0*")) == []
    (backups.folder / "0001-20200101T000000Z-daily.db.partial").write_text("from a power cut")
    assert after(0) == [1]
    assert len(list(backups.folder.glob("0*"))) == 1


def test_a_deleted_name_leaves_unused_space_in_a_day_and_every_file_in_a_week(
    connect, database, after
):
    def naming():
        files = (each for each in database.file.parent.rglob("*") if each.is_file())
        return [each.parent.name for each in files if b"Xaverquist" in each.read_bytes()]

    child = sign_up(connect(), "Xaverquist")
    after(0)
    with closing(sqlite3.connect(database.file)) as direct:
        direct.executescript("""
            PRAGMA secure_delete = OFF;
            CREATE TABLE stray AS SELECT name FROM players;
            DROP TABLE stray;
        """)
    child.request("DELETE", "/account", json={"password": PASSWORD}).raise_for_status()
    assert len(naming()) == 2
    after(1)
    assert naming() == ["four.db-backups"]
    after(6)
    assert naming() == []
