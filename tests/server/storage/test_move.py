import re
import secrets
import shutil
import sqlite3
import tracemalloc
from contextlib import closing
from pathlib import Path

import pytest
import typer
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from fourinarow.cli.move import move_to_postgresql
from fourinarow.server import clock
from fourinarow.server.app import create_app
from fourinarow.server.settings import Settings
from fourinarow.server.storage import move
from fourinarow.server.storage.faults import StorageError
from fourinarow.server.storage.move import move_database
from fourinarow.server.storage.schema import open_database
from tests.support.api import client_of, sign_in, sign_up
from tests.support.databases import contents, empty_postgresql
from tests.support.games import result
from tests.support.rooms import Visitor, new_room, play
from tools.local_server import LocalServer

FIXTURES = sorted((Path(__file__).parents[2] / "fixtures").glob("database-*.sqlite"))
MADE_AT = 1_798_200_000


@pytest.fixture
def target():
    return empty_postgresql()


@pytest.fixture
def source(tmp_path):
    """It has accounts, results, a rating, and a knockout whose final is in play."""
    return str(shutil.copy(FIXTURES[3], tmp_path))


def edit(source, *statements):
    with closing(sqlite3.connect(source)) as connection, connection:
        for statement in statements:
            connection.execute(statement)


def refused(source, target):
    with pytest.raises(StorageError) as caught:
        move_database(source, target)
    (line,) = str(caught.value).splitlines()
    return line


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_every_format_arrives_whole_in_postgresql_and_is_left_as_it_was(fixture, target, tmp_path):
    source = Path(shutil.copy(fixture, tmp_path))
    counts = move_database(str(source), target)
    assert source.read_bytes() == fixture.read_bytes()
    open_database(str(source)).engine.dispose()
    expected, found = contents(source), contents(target)
    assert counts == {name: len(expected[name]) for name in expected if name != "alembic_version"}
    if fixture in FIXTURES[:2]:  # Their players' public ids are drawn as they are migrated.
        del expected["players"], found["players"]
    drawn = r"'public_id', '[0-9a-f]{24}'|_alias', \{.*?\}"
    for each in (expected, found):  # So are those of the rooms, and strangers' aliases.
        each["rooms"] = [re.sub(drawn, "", row) for row in each["rooms"]]
    assert found == expected


def test_a_knockout_and_a_rating_carry_on_in_postgresql(source, target, wait):
    wait(MADE_AT - clock.now())
    command = typer.Typer()
    command.command()(move_to_postgresql)
    assert "Players: 2." in CliRunner().invoke(command, [target, "--database", source]).output
    app = create_app(Settings(database=target))
    client = TestClient(app, base_url="http://testserver/api/v1")
    sign_in(client)
    assert client.get("/account/rating").json()["rating"] == 1098
    assert client.post("/results", json=result("easy", 9)).json()["total"] == 120
    bearer = {"Authorization": f"Bearer {'x' * 22}"}
    cup = client.get("/tournaments/VXWJWV4T", headers=bearer).json()
    final = client.get(f"/rooms/{cup['room']}").json()
    assert (final["moves"], final["names"], final["result"]) == ("4455", ["Zoë", "Ann"], None)
    app.state.database.engine.dispose()


def test_postgresql_never_gives_out_the_id_of_a_removed_account(source, target):
    columns = "name, name_key, public_id, password_hash, created_at"
    adding = f"INSERT INTO players ({columns}) VALUES ('n', 'n', 'a1', '', 0)"
    edit(source, adding, "UPDATE sqlite_sequence SET seq = 70 WHERE name = 'players'")
    edit(source, "DELETE FROM players WHERE name = 'n'")
    move_database(source, target)
    database = open_database(target)
    with database.writing() as connection:
        assert connection.exec_driver_sql(f"{adding} RETURNING id").scalar() == 71
    database.engine.dispose()


def test_postgresql_gets_text_as_it_was_typed(source, target):
    edit(source, "UPDATE tournaments SET name = '\\N' || char(9, 10, 13) || '\\.\"%s🩷'")
    move_database(source, target)
    open_database(source).engine.dispose()
    assert contents(target)["tournaments"] == contents(source)["tournaments"]


@pytest.mark.slow
def test_a_large_table_goes_to_postgresql_without_being_held_in_memory(source, target):
    open_database(source).engine.dispose()  # A migration would drop the counters.
    edit(
        source,
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 30000) "
        "INSERT INTO tombstones SELECT i || hex(zeroblob(500)) FROM n",
    )
    tracemalloc.start()
    counts = move_database(source, target)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert counts["tombstones"] >= 30_000
    assert peak < Path(source).stat().st_size / 3


def test_a_postgresql_database_with_tables_is_refused_untouched(source, target):
    move_database(source, target)
    before = contents(target)
    assert "it has tables already" in refused(source, target)
    assert contents(target) == before


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '999'", "newer release"),
        ("DROP TABLE alembic_version", "not a Four in a Row database"),
        ("UPDATE entrants SET tournament = 'gone'", "in the table entrants"),
        ("UPDATE tournaments SET name = 'a' || char(0)", "in the table tournaments"),
    ],
)
def test_a_move_that_fails_leaves_postgresql_empty(source, target, statement, cause):
    edit(source, statement)
    assert cause in refused(source, target)
    assert contents(target) == {}


@pytest.mark.parametrize(("kept", "cause"), [(0, "not a database"), (4096, "it is damaged")])
def test_a_damaged_file_is_not_moved_to_postgresql(source, target, kept, cause):
    whole = Path(source).read_bytes()
    Path(source).write_bytes(whole[:kept].ljust(len(whole), b"x"))
    line = refused(source, target)
    assert line.startswith(f"cannot read {source}: ")
    assert cause in line


def test_rows_that_do_not_reach_postgresql_are_noticed(source, target, monkeypatch):
    monkeypatch.setattr(move, "_copy_rows", lambda *_: None)
    assert ": 0 of the " in refused(source, target)
    assert contents(target) == {}


def test_a_write_during_the_move_to_postgresql_undoes_it(source, target, monkeypatch):
    def copy_as_someone_writes(*arguments):
        edit(source, "UPDATE players SET created_at = created_at + 1")
        return copy_tables(*arguments)

    copy_tables = move._copy_tables
    monkeypatch.setattr(move, "_copy_tables", copy_as_someone_writes)
    assert "stop the server first" in refused(source, target)
    assert contents(target) == {}


def test_a_postgresql_database_in_another_encoding_is_refused(source):
    assert "LATIN1" in refused(source, empty_postgresql("ENCODING LATIN1 TEMPLATE template0"))


def test_no_refusal_shows_the_password_for_postgresql(source, target):
    server = target.partition("@")[2]
    for url, cause in {
        f"postgresql://test:hunter2@{server}_missing": "does not exist",
        f"postgresql://test@{server}_missing?password=hunter2": "does not exist",
        f"postgresql://test:a@hunter2@{server}": "%40",
        "postgresql://test:hunter2/four": "not well formed",
        f"postgresql:/test:hunter2@{server}": "must be a postgresql:// URL",
        "dbname=four password=hunter2": "must be a postgresql:// URL",
    }.items():
        line = refused(source, url)
        assert cause in line
        assert "hunter2" not in line


def test_only_a_sqlite_file_that_exists_is_moved_to_postgresql(target, tmp_path):
    assert "in PostgreSQL already" in refused(target, target)
    assert "there is no database" in refused(str(tmp_path / "missing.db"), target)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_play_carries_on_in_postgresql_once_the_server_has_been_stopped(target, tmp_path):
    source, entrants = str(tmp_path / "four.db"), [secrets.token_hex(16) for _ in range(3)]
    with LocalServer(database=source) as server:
        client = sign_up(client_of(server))
        plan = {"secret": entrants[0], "name": "Class 4", "format": "knockout"}
        cup = "/tournaments/" + client.post("/tournaments", json=plan).json()["code"]
        client.post(f"{cup}/players", json={"secret": entrants[1], "nickname": "Ann"})
        code, seats = new_room(server, clock={"seconds": 60})
        play([Visitor(server, code, seat) for seat in seats], "4455")
        assert "stop the server first" in refused(source, target)

        server.kill()  # Its last writes are still in the -wal file.
        move_database(source, target)
        server.environment["FOURINAROW_DATABASE"] = target
        server.start()

        assert client.get("/session").json()["name"] == "player"
        players = [Visitor(server, code, seat) for seat in seats]
        assert min(players[0].first["room"]["clock"]["left"]) > 58_000
        for number, column in enumerate("667", 5):
            players[1 - number % 2].move(number, int(column))
            room = players[number % 2].see(moves="4455667"[:number])
        assert room["result"]
        client.post(f"{cup}/players", json={"secret": entrants[2], "nickname": "Bo"})
        client.post(f"{cup}/start", json={"secret": entrants[0]}).raise_for_status()
        table = client.get(cup, headers={"Authorization": f"Bearer {entrants[0]}"}).json()
        assert {each["nickname"] for each in table["standings"]} == {"Ann", "Bo"}
        sign_up(client_of(server), "newcomer")
