"""What becomes of format 7's played games, results and log."""

import json

import pytest
from sqlalchemy import text

from fourinarow.server import clock
from fourinarow.server.accounts import store
from fourinarow.server.games import store as rooms
from fourinarow.server.games.public import public
from fourinarow.server.moderation.log import read_log
from fourinarow.server.records.kinds import checked
from fourinarow.server.records.store import all_records, by_keys, mark_of
from fourinarow.server.storage.schema import open_database
from tests.support.games import result
from tests.support.records import local_game, ranked_game

WIN = result()
PLAYED_WIN = {"mode": "computer", "level": "easy", "side": "first", "moves": WIN["moves"]}


class Format7:
    """A database whose first player is Ann."""

    def __init__(self, database, location):
        self.database, self._location, self._changes = database, location, 0
        self.player("Ann")

    def add(self, table, **row):
        columns, values = ", ".join(row), ", ".join(f":{name}" for name in row)
        with self.database.writing() as connection:
            connection.execute(text(f"INSERT INTO {table} ({columns}) VALUES ({values})"), row)

    def player(self, name, created_at=0):
        self.add(
            "players", name=name, name_key=name.lower(), password_hash="", created_at=created_at
        )

    def record(self, key, data, at=7):
        self._changes += 1
        row = {"key": key, "at": at, "data": json.dumps(data), "change": self._changes}
        self.add("progress", player_id=1, **row)

    def result(self, seed, finished_at):
        times = {"finished_at": finished_at, "received_at": finished_at}
        earned = {"outcome": "win", "points": 10, "total": 10}
        self.add("results", player_id=1, **WIN | {"seed": seed}, **earned, **times)

    def log(self, at, moderator, action, subject, **details):
        row = {"moderator": moderator, "action": action, "subject": subject}
        self.add("moderation_log", at=at, details=json.dumps(details), **row)

    def migrated(self, read):
        open_database(self._location).engine.dispose()
        with self.database.reading() as connection:
            return read(connection, store.named(connection, "Ann"))


@pytest.fixture
def old(at_format, location):
    return Format7(at_format("7"), location)


def test_results_pair_with_played_games_newest_with_newest_and_become_new_changes(old):
    old.record("played:easy:late", PLAYED_WIN | {"finished_at": 9000, "colours": "red-amber"})
    old.record("played:easy:early", PLAYED_WIN | {"finished_at": "1970-01-01T00:00:04.5Z"})
    old.record("played:easy:77", PLAYED_WIN | {"finished_at": 9500, "start": "4", "helped": True})
    old.record("lesson:forks", True, at=5000)
    for seed, finished_at in ((1, 8), (2, 2), (3, 6)):
        old.result(seed, finished_at)

    records = old.migrated(all_records)
    assert [(key, each["at"], each["order"]) for key, each in records.items()] == [
        ("game:easy:2", 2000, 1),
        ("game:easy:early", 8, 2),
        ("lesson:forks", 5000, 3),
        ("game:easy:late", 8, 4),
        ("game:easy:77", 7, 5),
    ]
    assert records["game:easy:late"]["data"] == ranked_game(played_at=9000, colours="red-amber")
    games = [checked(key, each).ranked for key, each in records.items()]
    assert [game and game.seed for game in games] == [2, 3, None, 1, None]
    rows = old.migrated(lambda connection, ann: by_keys(connection, ann, records))
    assert [rows[key].ranked for key in records] == [game and mark_of(game) for game in games]
    assert min(row.change for row in rows.values()) > 4


def test_games_between_people_lose_their_names_and_nothing_else(old):
    shared = {"names": ["Ann", "Bo"], "finished_at": 5}
    old.record("played:local:1", shared | {"mode": "local", "moves": "1212121"})
    online = {"mode": "online", "moves": "44", "side": "second", "room": "FRGS2345"}
    ending = {"outcome": "win", "resigned": "first", "by": "time"}
    old.record("played:online:FRGS2345:1", shared | online | ending)
    assert {key: each["data"] for key, each in old.migrated(all_records).items()} == {
        "game:local:1": local_game(),
        "game:online:FRGS2345:1": {
            "mode": "online",
            "moves": "44",
            "seats": [{"is": "person"}, {"is": "me"}],
            "result": {"winner": "second", "by": "time"},
            "played_at": 5,
            "room": "FRGS2345",
        },
    }


def test_what_is_no_game_is_kept_without_names_and_other_kinds_as_they_are(old):
    illegal = {"mode": "local", "moves": "4444444"}
    old.record("played:1", illegal | {"names": ["Bo"], "room": "Bo", "finished_at": "Bo"})
    old.record("played:2", "Bo")
    old.record("played:3", {"mode": ["Bo"], "moves": 4, "finished_at": 1e300, "room": "\0"})
    old.record("played:4", {"mode": "local", "moves": "1212121"})
    others = {"game:4": "mine", "game:easy:1": [], "Played:a": {"蛙": None}}
    for key, data in others.items():
        old.record(key, data)
    old.result(1, 9)
    *kept, (_, win) = ((key, each["data"]) for key, each in old.migrated(all_records).items())
    assert win == ranked_game(played_at=9000)
    assert dict(kept) == others | {
        "played:1": illegal,
        "played:2": {},
        "played:3": {},
        "played:4": {"mode": "local", "moves": "1212121"},
    }


def test_the_log_finds_who_had_each_name_at_the_time(old):
    old.player("Coco")
    old.player("Di", created_at=50)
    old.log(10, "Ann", "suspend", "Rude")
    old.log(11, "Ann", "rename", "Rude", name="Bo")
    old.log(12, "Gone", "reset_password", "Di")
    old.log(13, "Ann", "rename", "Worse", name="Coco")
    old.log(14, "Ann", "remove_player", "Coco")
    old.log(15, None, "rename", "Bo", name="Coco")
    old.log(60, "Ann", "end_tournament", "Cup", code="X")

    def read(connection, _):
        former = (store.signing_in_as(connection, name) for name in ("rude", "Bo", "Worse"))
        return read_log(connection, None).entries[::-1], [each and each.name for each in former]

    log, former = old.migrated(read)
    assert [(each.by_host, each.moderator, each.subject, each.details) for each in log] == [
        *[(False, "Ann", "Coco", {})] * 2,
        (False, None, None, {}),
        *[(False, "Ann", None, {})] * 2,
        (True, None, "Coco", {}),
        (False, "Ann", "Cup", {"code": "X"}),
    ]
    assert former == ["Coco", "Coco", None]


def test_an_account_in_an_old_quick_game_gets_a_made_up_name(old):
    zeros = dict.fromkeys(("host_wins", "guest_wins"), 0) | {"version": 1, "game": 1}
    terms = {"kind": "quick", "rated": False, "no_show_forfeits": False, "changed_at": clock.now()}
    old.add("rooms", code="R", host_hash="a", guest_hash="b", host_player_id=1, **zeros, **terms)
    times = dict.fromkeys(("host_left", "guest_left", "turn_began"), 0)
    old.add("games", room_code="R", number=1, starter=0, moves="", move_times="", **times)
    room, ann = old.migrated(lambda connection, ann: (rooms.read(connection, ["R"])["R"], ann))
    shown = public(room, 0)
    assert shown["aliases"][0]
    assert {ann.name, ann.public_id}.isdisjoint(shown["names"] + shown["people"])
