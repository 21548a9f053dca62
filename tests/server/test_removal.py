"""A deleted player's names are in no table, no file and no download."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from fourinarow.server.moderation.players import set_moderator
from fourinarow.server.storage.schema import open_database
from tests.support.api import PASSWORD, sign_in, sign_up, unlock
from tests.support.databases import in_files, in_tables
from tests.support.games import result
from tests.support.quick_games import lose, new_secret
from tests.support.records import held, local_game, record, sync

FORMAT_7 = Path(__file__).parents[1] / "fixtures/database-7.sqlite"
FIRST_NAME, NEW_NAME, NICKNAME = NAMES = ("Xaverquist", "Zebedequa", "Quixotique")


def naming(places):
    names = [name.lower().encode() for name in NAMES]
    return {where for where, text in places.items() if any(n in text.lower() for n in names)}


def note_online_game(client, room, seat):
    seats = [{"is": "person", "id": each} for each in room["people"]]
    seats[seat] = {"is": "me"}
    game = local_game(mode="online", moves="44", seats=seats, room=room["code"])
    game["result"] = {"winner": "second", "by": "resignation"}
    assert sync(client, {f"game:online:{room['code']}:1": record(game)})["refused"] == {}


@pytest.mark.parametrize("by", ["themselves", "a moderator"])
def test_a_deleted_players_names_are_nowhere(connect, database, by):
    # With several workers, news of rooms goes through a table.
    child, friend, teacher = (sign_up(connect(workers=2), n) for n in (FIRST_NAME, "Bo", "Miss"))
    page = f"/moderation/players/{child.get('/session').json()['id']}"
    teacher_id = teacher.get("/session").json()["id"]
    with database.writing() as connection:
        set_moderator(connection, teacher_id, True)
    child.post("/results", json=result())

    code = child.post("/rooms", json={"secret": new_secret()}).json()["code"]
    friend.post(f"/rooms/{code}/accept", json={"secret": new_secret()}).raise_for_status()
    rooms = [lose(friend, code, 0)]
    note_online_game(friend, rooms[0], 1)
    unlock(teacher).put(f"{page}/name", json={"name": NEW_NAME}).raise_for_status()
    assert sign_in(child, FIRST_NAME).json()["renamed"]

    cup = teacher.post("/tournaments", json={"name": "Cup", "format": "arena"}).json()["code"]
    for client, nickname in ((child, NICKNAME), (friend, "Bo")):
        client.post(f"/tournaments/{cup}/players", json={"nickname": nickname}).raise_for_status()
    teacher.post(f"/tournaments/{cup}/start").raise_for_status()
    teacher.portal.call(teacher.app.state.tournaments.direct)
    rooms.append(lose(friend, friend.get(f"/tournaments/{cup}").json()["room"], 0))
    note_online_game(friend, rooms[1], rooms[1]["names"].index("Bo"))

    same_screen = {"game:a": local_game(), "game:b": local_game(names=["Bo", NEW_NAME])}
    answer = sync(friend, {key: record(game) for key, game in same_screen.items()})
    assert list(answer["refused"]) == ["game:b"]

    def in_downloads():
        people = [each for room in rooms for each in room["people"]]
        answers = {
            "data": friend.get("/account/data"),
            "names": friend.post("/names", json={"ids": people}),
            "seats": friend.post("/seats", json={}),
            "spreadsheet": teacher.get(f"/tournaments/{cup}/results.csv"),
            "tournament": friend.get(f"/tournaments/{cup}"),
            "log": teacher.get("/moderation/log"),
            "leaderboard": friend.get("/leaderboard"),
        } | {room["code"]: friend.get(f"/rooms/{room['code']}") for room in rooms}
        return {where: answer.raise_for_status().content for where, answer in answers.items()}

    before = naming(in_tables(database) | in_downloads())
    assert before >= {"players", "entrants", "names", "spreadsheet", "log"}
    if by == "a moderator":
        teacher.delete(page).raise_for_status()
    else:
        child.request("DELETE", "/account", json={"password": PASSWORD}).raise_for_status()
    assert naming(in_tables(database) | in_downloads()) | naming(in_files(database)) == set()
    assert len(held(friend)) == 3


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
def test_nor_are_those_that_format_7_copied_or_left_in_free_pages(connect, database):
    database.engine.dispose()
    played = {"mode": "online", "room": "FRGS2345", "moves": "445", "side": "second"}
    played |= {"resigned": "first", "names": [FIRST_NAME, "蛙"], "finished_at": 1}
    with closing(sqlite3.connect(shutil.copy(FORMAT_7, database.file))) as old:
        old.executescript(f"""
            PRAGMA secure_delete = OFF;
            UPDATE players SET name = '{NEW_NAME}', name_key = lower('{NEW_NAME}') WHERE id = 1;
            INSERT INTO progress VALUES
                (2, 'played:online:FRGS2345:1', 1, '{json.dumps(played)}', 1),
                (2, 'played:local:1', 1, '{json.dumps(played | {"mode": "local"})}', 2),
                (2, 'played:odd', 1, '"{NEW_NAME}"', 3);
            INSERT INTO moderation_log VALUES
                (8, 1798200000, NULL, 'rename', '{FIRST_NAME}', '{{"name": "{NEW_NAME}"}}'),
                (9, 1798200000, '{NEW_NAME}', 'remove_player', '{NICKNAME}', '{{}}');
            INSERT INTO room_news VALUES (1, '{NICKNAME * 20_000}', 0);
            DELETE FROM room_news;
        """)
    open_database(str(database.file)).engine.dispose()
    assert naming(in_tables(database)) == {"players"}

    child, friend = connect(), connect()
    child_id = sign_in(child, FIRST_NAME).json()["id"]
    sign_in(friend, "蛙")
    child.request("DELETE", "/account", json={"password": PASSWORD}).raise_for_status()
    download = {"data": friend.get("/account/data").content}
    assert naming(in_tables(database) | download) | naming(in_files(database)) == set()
    assert held(friend)["game:online:FRGS2345:1"]["data"]["seats"] == [
        {"is": "person", "id": child_id},
        {"is": "me"},
    ]
    assert "game:local:1" in held(friend)
