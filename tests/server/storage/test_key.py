"""A copy of the database gives up no address and no name that was only typed or taken away."""

import shutil
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from fourinarow.server.accounts import store
from fourinarow.server.storage.database import Database
from fourinarow.server.storage.faults import StorageError
from fourinarow.server.storage.housekeeping import sweep
from fourinarow.server.storage.key import key_file, load_key
from fourinarow.server.storage.move import move_database
from fourinarow.server.storage.schema import open_database
from fourinarow.server.storage.tables import counters, former_names
from tests.support.api import sign_in, sign_up
from tests.support.commands import in_process
from tests.support.databases import contents, empty_postgresql


def rename(database, name, new_name):
    with database.writing() as connection:
        store.rename(connection, store.named(connection, name), new_name)


def test_nothing_that_is_stored_of_an_address_or_a_name_follows_without_the_key(connect, database):
    def stored():
        with database.reading() as connection:
            return set(connection.scalars(select(counters.c.name)))

    sign_in(connect(), "nobody")
    first = stored()
    sign_in(connect(), "nobody")
    assert stored() == first
    assert database.key.secret.decode() not in str(contents(connect().app.state.settings.database))
    key_file(database.file).unlink()
    sign_in(connect(workers=2), "nobody")
    assert len(stored()) == 2 * len(first)


def test_a_lost_key_loses_only_former_names_and_is_reported_once(connect, database, caplog):
    before = sign_up(connect(), "Before")
    rename(database, "Before", "After")
    sweep(database)
    key_file(database.file).unlink()
    client = connect(workers=2)
    client.cookies = before.cookies
    assert client.get("/session").json()["name"] == "After"
    assert [sign_in(client, name).status_code for name in ("Before", "After")] == [401, 200]
    for _ in range(2):
        sweep(client.app.state.database)
    assert caplog.text.count("another key") == 1


def test_servers_with_different_keys_say_so_until_they_share_one(
    connect, database, caplog, monkeypatch
):
    def warnings_with(key, workers):
        monkeypatch.setenv("FOURINAROW_KEY", key)
        other = connect(workers=workers).app.state.database
        sweep(database)
        caplog.clear()
        for each in (other, database) * 2:
            sweep(each)
        return caplog.text.count("FOURINAROW_KEY")

    assert database.key
    assert warnings_with("k" * 32, 2) == 4
    assert warnings_with(key_file(database.file).read_text(), 3) == 0


def test_a_rename_with_another_key_than_the_servers_says_so(connect, database, location):
    sign_up(connect(), "Ann")
    sweep(database)
    renaming = "admin", "rename", "--database", location
    assert in_process(*renaming, "Ann", "Bo").stderr == ""
    assert sign_in(connect(), "Ann").is_success
    assert "FOURINAROW_KEY" in in_process(*renaming, "Bo", "Cy", FOURINAROW_KEY="k" * 32).stderr


def test_processes_that_start_together_get_one_private_key(tmp_path):
    file = tmp_path / "new" / "four.key"
    with ThreadPoolExecutor(8) as threads:
        assert len({key.secret for key in threads.map(load_key, [file] * 8)}) == 1
    assert list(file.parent.iterdir()) == [file]
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_weak_key_or_one_that_cannot_be_kept_is_refused(tmp_path, monkeypatch):
    (file := tmp_path / "four.key").touch()
    with pytest.raises(StorageError, match="delete the file"):
        load_key(file)
    with pytest.raises(StorageError, match="or set FOURINAROW_KEY"):
        load_key(file / "four.key")
    monkeypatch.setenv("FOURINAROW_KEY", "secret")
    with pytest.raises(StorageError, match="at least 32"):
        load_key(file)


def test_the_migration_drops_the_counters_that_had_no_key(location, at_format):
    with at_format("7").writing() as connection:
        connection.execute(counters.insert().values(name="plain", used=1, resets_at=2**40))
    open_database(location).engine.dispose()
    assert not contents(location)["counters"]


def test_a_move_to_postgresql_takes_the_key_along(migrated, tmp_path):
    source, target = Database(shutil.copy(migrated, str(tmp_path))), empty_postgresql()
    with source.writing() as connection:
        store.create(connection, "Before", "")
    rename(source, "Before", "After")
    source.engine.dispose()
    move_database(str(source), target)
    with (moved := Database(target)).reading() as connection:
        assert connection.scalar(select(former_names.c.name_hash)) != store.hashed("before")
        assert store.signing_in_as(connection, "Before").name == "After"
    moved.engine.dispose()
