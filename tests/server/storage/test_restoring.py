"""fourinarow admin restore"""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from fourinarow.server.settings import Settings
from fourinarow.server.storage.backup import Backups
from fourinarow.server.storage.database import Database
from fourinarow.server.upkeep import back_up_daily, looked_after
from tests.support.api import PASSWORD, sign_in, sign_up
from tests.support.commands import complaint, in_process
from tests.support.databases import contents, damage

FORMAT_7 = Path(__file__).parents[2] / "fixtures/database-7.sqlite"

pytestmark = pytest.mark.parametrize("location", ["sqlite"], indirect=True)


def leave(client):
    client.request("DELETE", "/account", json={"password": PASSWORD}).raise_for_status()


def names(file):
    with closing(sqlite3.connect(file)) as direct:
        return sorted(name for (name,) in direct.execute("SELECT name FROM players"))


@pytest.fixture
def file(connect, database):
    """Backup 1 has Ann and Bob. Since then Bob has left, and Cleo has come."""
    _, bob = (sign_up(connect(), name) for name in ("Ann", "Bob"))
    back_up_daily(database.file)
    leave(bob)
    sign_up(connect(), "Cleo")
    bob.app.state.database.engine.dispose()
    database.engine.dispose()
    return database.file


@pytest.fixture
def restore(location):
    return lambda *arguments: in_process("admin", "restore", *arguments, "--database", location)


def test_a_listed_backup_is_restored_without_those_removed_since(file, restore, connect):
    assert restore().stdout.splitlines()[1].split()[::3] == ["1", "daily"]
    assert "stay removed: 1" in restore(1).stdout
    assert (names(file), file.stat().st_mode & 0o077) == (["Ann"], 0)
    assert sign_in(connect(), "Ann").is_success


def test_a_restore_can_be_undone(file, restore):
    before = contents(file)
    assert "replaced.db" in restore(1).stdout
    restore(2)
    assert contents(file) == before


def test_accounts_that_were_removed_by_mistake_can_be_brought_back(file, restore):
    restore(1, "--with-removed")
    restore(1)
    assert names(file) == ["Ann", "Bob"]


@pytest.mark.parametrize("loss", ["a page", "its start", "the file"])
def test_a_lost_database_is_restored_without_those_removed_since(file, restore, loss):
    if loss == "a page":
        damage(Database(str(file)), "standings")
    elif loss == "its start":
        file.write_bytes(b"junk" * 1000)
    else:
        file.unlink()
    lost = [file.read_bytes()[100:]] if file.exists() else []
    restore(1)
    assert names(file) == ["Ann"]
    assert [each.file.read_bytes()[100:] for each in Backups(file).listed()[1:]] == lost


def test_what_a_killed_server_left_in_its_log_goes_with_the_file_that_is_replaced(file, restore):
    with closing(sqlite3.connect(file)) as direct:
        direct.executescript("UPDATE players SET name = 'Dee' WHERE name = 'Cleo'")
        left = {each: each.read_bytes() for each in (file, Path(f"{file}-wal"))}
    for each, data in left.items():
        each.write_bytes(data)
    restore(1)
    assert (names(file), names(Backups(file).listed()[-1].file)) == (["Ann"], ["Ann", "Dee"])


def test_it_is_refused_while_a_server_or_any_other_program_has_the_file(file, restore):
    with looked_after(Settings(database=str(file)), None):
        assert "stop the server" in complaint(restore(1))
        assert restore().returncode == 0
    with closing(sqlite3.connect(file)) as other:
        other.execute("SELECT * FROM players").fetchall()
        assert "stop the server" in complaint(restore(1))
    assert names(file) == ["Ann", "Cleo"]


def test_a_backup_that_will_not_do_is_refused_and_nothing_changes(file, restore, tmp_path):
    good = Backups(file).listed()[0].file
    damaged, newer, short = (shutil.copy(good, tmp_path / name) for name in "abc")
    damage(Database(str(damaged)), "standings")
    with closing(sqlite3.connect(newer)) as direct:
        direct.executescript("UPDATE alembic_version SET version_num = '999'")
    os.truncate(short, 10_000)
    (tmp_path / "empty").touch()
    (tmp_path / "text").write_text("notes " * 100)
    before = file.read_bytes()
    for backup, why in {
        damaged: "damaged",
        short: "damaged",
        newer: "newer release",
        tmp_path / "empty": "cannot be read",
        tmp_path / "text": "cannot be read",
        tmp_path: "no backup",
        9: "no backup",
    }.items():
        assert why in complaint(restore(backup))
    assert (file.read_bytes(), len(Backups(file).listed())) == (before, 1)


def test_it_is_refused_to_a_user_whose_file_the_server_could_not_open(file, restore, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: file.stat().st_uid + 1)
    assert "sudo -u" in complaint(restore(1))


def test_an_older_format_stays_so_until_serve_upgrades_it_and_finishes_the_removals(
    location, restore
):
    settings = Settings(database=location)
    with looked_after(settings, None):
        pass
    with closing(sqlite3.connect(location)) as direct:
        direct.executescript("INSERT INTO tombstones VALUES ('5d994599ad23eb2549c7')")
    assert "older format 7" in restore(shutil.copy(FORMAT_7, f"{location}.old")).stdout
    assert "player" in names(location)
    with looked_after(settings, None):
        assert "player" not in names(location)
