"""Only `serve` upgrades a database, and only with a way back."""

import io
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import typer

from fourinarow.cli.serve import DUMP_SECONDS, allow_dump
from fourinarow.server import clock
from fourinarow.server.settings import Settings
from fourinarow.server.storage import health, schema
from fourinarow.server.storage.backup import Backups, dump_command
from fourinarow.server.storage.database import Database
from fourinarow.server.storage.faults import StorageError
from fourinarow.server.upkeep import looked_after
from tests.server.conftest import POSTGRESQL
from tests.support.commands import complaint, in_process
from tests.support.databases import contents, damage

FORMAT_7 = Path(__file__).parents[1] / "fixtures/database-7.sqlite"


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copy(FORMAT_7, tmp_path / "old.db"))


def start(location, allow_dump=None):
    with looked_after(Settings(database=str(location)), allow_dump):
        pass


def kinds(file):
    return [each.kind for each in Backups(file).listed()]


def test_a_new_database_is_made_with_its_first_backup_and_no_message(tmp_path, caplog):
    start(file := tmp_path / "new" / "four.db")
    assert (kinds(file), caplog.messages) == (["daily"], [])


def test_an_older_file_is_copied_first_and_that_copy_expires_too(old, wait, caplog):
    before = contents(old)
    start(old)
    copy = Backups(old).listed()[0].file
    assert (kinds(old), contents(copy)) == (["before-upgrade", "daily"], before)
    assert str(copy) in caplog.text
    assert contents(old)["alembic_version"] != before["alembic_version"]
    wait(7 * clock.DAY)
    start(old)
    assert kinds(old) == ["daily"]


@pytest.mark.parametrize("why", ["damaged", "MB free", "left at format"])
def test_a_file_that_is_damaged_or_cannot_be_copied_is_not_upgraded(old, why, monkeypatch):
    if why == "damaged":
        damage(Database(str(old)), "sessions")
    elif "free" in why:
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    else:
        Backups(old).folder.touch()
    before = old.read_bytes()
    with pytest.raises(StorageError, match=why):
        start(old)
    assert (old.read_bytes(), kinds(old)) == (before, [])


def test_an_upgrade_that_keeps_failing_keeps_one_copy(old, monkeypatch):
    monkeypatch.setattr(schema, "migrate", lambda _: 1 / 0)
    for _ in range(3):
        with pytest.raises(ZeroDivisionError):
            start(old)
    assert kinds(old) == ["before-upgrade"]


def test_nothing_is_upgraded_under_an_older_server(location, at_format, monkeypatch):
    older = at_format("7")

    def beat(_):
        with older.writing() as connection:
            connection.exec_driver_sql("INSERT INTO heartbeats VALUES ('older', 1)")

    monkeypatch.setattr(health, "wait_for_next_heartbeat", beat)
    with pytest.raises(StorageError, match="older server is using it"):
        start(location)
    assert schema.stored_format(older) == "7"


def test_the_last_backup_of_a_database_that_has_gone_gets_another_week(old, wait, caplog):
    start(old)
    old.unlink()
    wait(30 * clock.DAY)
    start(old)
    assert kinds(old) == ["replaced", "daily"]
    assert contents(Backups(old).listed()[0].file)["players"]
    assert "Starting an empty database" in caplog.text


def test_admin_refuses_an_older_format_and_changes_nothing(location, at_format):
    at_format("7")
    before = contents(location)
    line = complaint(in_process("admin", "players", "--database", location))
    assert "older release" in line
    assert "fourinarow serve" in line
    assert ("pg_dump" in line) == ("://" in location)
    assert contents(location) == before


@pytest.mark.parametrize("version", ["7", "999"])
def test_admin_backs_up_an_older_or_a_newer_format_as_it_is(old, version, tmp_path):
    database = Database(str(old))
    with database.writing() as connection:
        connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = '{version}'")
    database.engine.dispose()
    before, copy = old.read_bytes(), tmp_path / "copy.db"
    assert in_process("admin", "backup", copy, "--database", old).returncode == 0
    assert (old.read_bytes(), contents(copy)) == (before, contents(old))


@pytest.mark.parametrize("location", ["postgresql"] * bool(POSTGRESQL), indirect=True)
def test_the_host_is_told_what_to_dump_while_it_can_still_be_done(location, at_format):
    older, told = at_format("7"), []
    for _ in range(2):
        start(location, lambda command: told.append((command, schema.stored_format(older))))
    [(command, then)] = told
    assert (location in command, then) == (True, "7")
    assert schema.stored_format(older) == schema.formats()[0]


def test_the_dump_command_has_no_password():
    command = dump_command(Database("postgresql://four:secret@127.0.0.1/four?password=secret"))
    assert command.endswith(" postgresql://four@127.0.0.1/four)")


def test_a_person_is_asked_about_the_dump_and_a_service_waits_for_it(monkeypatch, capsys):
    waits, typed = [], io.StringIO("n\n")
    monkeypatch.setattr(
        sys.modules[allow_dump.__module__], "time", SimpleNamespace(sleep=waits.append)
    )
    monkeypatch.setattr(sys, "stdin", typed)
    allow_dump("pg_dump four")
    assert "pg_dump four" in capsys.readouterr().err
    monkeypatch.setattr(typed, "isatty", lambda: True)
    with pytest.raises(typer.Abort):
        allow_dump("pg_dump four")
    assert waits == [DUMP_SECONDS]
