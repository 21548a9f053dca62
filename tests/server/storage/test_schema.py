import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from fastapi.testclient import TestClient
from sqlalchemy import select, text

from fourinarow.opponents.ladder import LEVELS
from fourinarow.server import clock
from fourinarow.server.app import create_app
from fourinarow.server.points.standings import merit_of, sort_key
from fourinarow.server.settings import Settings
from fourinarow.server.storage.faults import StorageError
from fourinarow.server.storage.health import check_every_page
from fourinarow.server.storage.schema import open_database
from fourinarow.server.storage.tables import metadata, players, results, standings
from tests.support.api import new_account, sign_in, unlock
from tests.support.games import result
from tests.support.records import held, sync

KEPT_ROOM, KEPT_TOURNAMENT, KEPT_CLASS = "FRGS2345", "VXWJWV4T", "EABSXAC5"
BOT_ROOM, BOT_TOURNAMENT = "NXS2TRBR", "KTRMMSXM"
KEPT_ID, DELETED_ID = "5d994599ad23eb2549c7", "ce113422f1c6690f9d92"
MADE_AT = 1_798_200_000  # or the room would have expired
FIXTURES = sorted((Path(__file__).parents[2] / "fixtures").glob("database-*.sqlite"))


def serving(fixture, folder, wait):
    wait(MADE_AT - clock.now())
    location = str(shutil.copy(fixture, folder))
    database = open_database(location)
    check_every_page(database)
    database.engine.dispose()
    app = create_app(Settings(database=location))
    return TestClient(app, base_url="http://testserver/api/v1")


def test_the_migrations_make_the_tables_that_the_code_expects(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_release_is_refused_untouched(database, location):
    with database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '999'"))
    database.engine.dispose()
    before = database.file and database.file.read_bytes()
    with pytest.raises(StorageError, match="newer release"):
        open_database(location)
    assert (database.file and database.file.read_bytes()) == before


@pytest.mark.integration
@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_every_released_format_opens_whole(fixture, tmp_path, wait):
    with serving(fixture, tmp_path, wait) as client:
        other, player = (sign_in(client, name).json() for name in ("蛙", "player"))
        assert player["points"] == 110
        assert re.fullmatch("[0-9a-f]{20}", player["id"])
        assert player["id"] != other["id"]
        entries = client.get("/leaderboard").json()["entries"]
        assert [(each["name"], each["points"]) for each in entries] == [("player", 110), ("蛙", 30)]
        assert client.get("/leaderboard").json()["you"] == entries[0]
        assert client.get("/results").json()["tally"]["normal"]["loss"] == 1
        assert client.post("/results", json=result("easy")).status_code == 200
        assert client.post("/results", json=result("easy", 9)).json()["total"] == 120
        games = {"game:easy:1", "game:expert:1", "game:normal:1", "game:easy:9"}
        assert games <= held(client).keys()
        assert client.post("/rooms", json={"secret": "s" * 22}).status_code == 201
        if fixture.stem != "database-1":
            room = client.get(f"/rooms/{KEPT_ROOM}").json()
            assert (room["moves"], room["names"]) == ("445", ["player", None])
            assert room["bots"] == [False, False]
        if fixture.stem not in ("database-1", "database-2"):
            records = held(client)
            assert records["lesson:forks"] == {"at": 1798199000000, "order": 4, "data": True}
            assert records["played:1"]["data"] == {"moves": "4455667"}
            gone = client.get("/session", headers={"Fourinarow-Account": DELETED_ID})
            assert (player["id"], gone.json()["deleted"]) == (KEPT_ID, True)


@pytest.mark.integration
def test_a_rating_and_a_knockout_in_play_carry_on_from_format_4(tmp_path, wait):
    with serving(FIXTURES[3], tmp_path, wait) as client:
        sign_in(client, "player")
        assert client.get("/account/rating").json()["rating"] == 1098
        bearer = {"Authorization": f"Bearer {'x' * 22}"}
        cup = client.get(f"/tournaments/{KEPT_TOURNAMENT}", headers=bearer).json()
        table = [(each["nickname"], each["rank"], each["points"]) for each in cup["standings"]]
        assert table == [("Ann", 1, 2), ("Zoë", 1, 0), ("蛙", 3, 0)]
        final = client.get(f"/rooms/{cup['room']}").json()
        assert (final["moves"], final["names"], final["result"]) == ("4455", ["Zoë", "Ann"], None)
        assert final["clock"]["left"] == [181_100, 181_100]


@pytest.mark.integration
def test_moderators_suspensions_and_removals_carry_on_from_format_6(tmp_path, wait):
    with serving(FIXTURES[5], tmp_path, wait) as client:
        sign_in(client, "moderator")
        unlock(client)
        log = client.get("/moderation/log").json()["entries"]
        assert [each["action"] for each in log] == ["suspend", "remove_result", "promote"]
        named = [(each["moderator"], each["subject"]) for each in log]
        assert named == [("moderator", "suspended")] * 2 + [(None, "moderator")]
        (suspended,) = client.get("/moderation/players?group=suspended").json()["entries"]
        client.delete(f"/moderation/players/{suspended['id']}/suspension")
        assert sign_in(client, "suspended").json()["points"] == 10
        assert client.post("/results", json=result("easy", 2)).json()["code"] == "result_removed"


@pytest.mark.integration
def test_bots_are_still_bots_from_format_7(tmp_path, wait):
    with serving(FIXTURES[6], tmp_path, wait) as client:
        room = client.get(f"/rooms/{BOT_ROOM}").json()
        assert (room["names"], room["bots"]) == (["Ann", "mybot"], [False, True])
        table = client.get(f"/tournaments/{BOT_TOURNAMENT}").json()["standings"]
        assert {each["nickname"]: each["bot"] for each in table} == {"Ann": False, "mybot": True}


@pytest.mark.integration
def test_records_turns_former_names_and_places_carry_on_from_format_8(tmp_path, wait, monkeypatch):
    monkeypatch.setenv("FOURINAROW_KEY", "k" * 32)
    with serving(FIXTURES[7], tmp_path, wait) as client:
        assert sign_in(client, "before").json()["name"] == "after"
        answer = sync(client, {}, device="a", turn=1000 * MADE_AT)
        records = {key: each.get("uncounted") for key, each in answer["records"].items()}
        assert (answer["reset"], records.pop("game:c")["code"]) == (False, "not_the_levels_move")
        assert records == dict.fromkeys(("game:a", "game:b", "choice:language"))
        (cup,) = client.post("/seats", json={}).json()["tournaments"]
        view = client.get(f"/tournaments/{cup['code']}").json()
        assert (view["is_organiser"], view["you"]["nickname"]) == (True, "Ace")


@pytest.mark.integration
def test_recovery_codes_hiding_and_the_sites_rules_carry_on_from_format_8(tmp_path, wait):
    with serving(FIXTURES[7], tmp_path, wait) as client:
        given = {"name": "after", "recovery_code": "7106 2266 5089", "new_password": "five reeds"}
        assert client.post("/recovery", json=given).is_success
        assert client.get("/account/data").json()["hidden"]
        assert new_account(client, "Toad").json()["code"] == "name_refused"


@pytest.mark.integration
def test_a_class_with_its_practice_vote_and_rounds_carries_on_from_format_8(tmp_path, wait):
    with serving(FIXTURES[7], tmp_path, wait) as client:
        sign_in(client, "teacher")
        route = f"/classes/{KEPT_CLASS}"
        amy, *_ = client.get(f"{route}/progress").json()["pupils"]
        assert [(cell["done"], cell["missed"]) for cell in amy["cells"]] == [(1, "5444444235531")]
        assert client.get(f"{route}/vote").json()["vote"]["count"] == 1
        term = client.get(f"{route}/tournaments").json()["term"]
        assert {each["name"]: each["points"] for each in term} == {"Amy": 3, "Amy 2": 2, "蛙": 1}
        tapped = {"pupil": amy["id"], "pictures": ["rabbit", "turtle", "lion"]}
        assert client.post(f"{route}/session", json=tapped).json()["name"] == "Amy"
        cup = client.get("/account/class").json()["tournament"]["code"]
        assert client.get(f"/tournaments/{cup}").json()["round"] == 2


def test_guests_of_format_7_get_the_ids_that_their_room_gives_them(tmp_path, wait):
    file = shutil.copy(FIXTURES[6], tmp_path / "old.db")
    with closing(sqlite3.connect(file)) as old, old:
        old.execute("UPDATE games SET moves = '44', starter = 1 WHERE room_code = ?", [BOT_ROOM])
        played = {"mode": "online", "room": BOT_ROOM, "moves": "44", "side": "second"}
        row = f"played:online:{BOT_ROOM}:1", json.dumps(played | {"resigned": "first"})
        old.execute("INSERT INTO progress VALUES (1, ?, 1, ?, 9)", row)
    (tmp_path / "new").mkdir()
    with serving(file, tmp_path / "new", wait) as client:
        sign_in(client)
        opponent, _ = held(client)[f"game:online:{BOT_ROOM}:1"]["data"]["seats"]
        names = client.post("/names", json={"ids": [opponent["id"]]}).json()["names"]
        assert names[opponent["id"]]["name"] == "mybot"


def test_each_account_of_format_2_gets_an_id_of_its_own(location, at_format):
    database = at_format("2")
    adding = text(
        "INSERT INTO players (name, name_key, password_hash, created_at) VALUES (:n, :n, '', 0)"
    )
    with database.writing() as connection:
        connection.execute(adding, [{"n": "a"}, {"n": "b"}])
    open_database(location).engine.dispose()
    with database.writing() as connection:
        ids = set(connection.scalars(select(players.c.public_id)))
    database.engine.dispose()
    assert [bool(re.fullmatch("[0-9a-f]{20}", each)) for each in ids] == [True] * 2


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_stored_best_keys_hold_whatever_the_order_of_the_levels(fixture, tmp_path, monkeypatch):
    ladder = {"tadpole": LEVELS["easy"]._replace(tier=9)} | dict(reversed(LEVELS.items()))
    monkeypatch.setattr("fourinarow.server.points.standings.LEVELS", ladder)
    database = open_database(str(shutil.copy(fixture, tmp_path)))
    best = select(standings.c.best_key, results).join(
        results, results.c.id == standings.c.best_result_id
    )
    with database.reading() as connection:
        rows = connection.execute(best).all()
    database.engine.dispose()
    assert {row.level for row in rows} == {"normal", "expert"}
    assert [row.best_key for row in rows] == [sort_key(merit_of(row), row.id) for row in rows]


def test_each_ranked_level_keeps_the_tier_that_databases_hold():
    tiers = {name: level.tier for name, level in LEVELS.items() if level.points}
    assert tiers == {"easy": 0, "normal": 1, "expert": 2}
