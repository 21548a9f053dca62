"""web/js/records/migration/take-in.test.js holds the browser to the same fixture."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from fourinarow.server.storage.schema import open_database

FIXTURES = Path(__file__).parents[2] / "fixtures"
ADD_PLAYED = "INSERT INTO progress VALUES (1, :key, :at, :data, :at)"
ADD_RESULT = """INSERT INTO results VALUES (
    NULL, 1, :level, :side, :moves, :outcome, :revision, 0, :seed, 0, :finished_at / 1000, 0)"""


def test_an_accounts_old_games_get_the_keys_that_a_device_gives_them(tmp_path):
    old = json.loads((FIXTURES / "old-games.json").read_text())
    file = shutil.copy(FIXTURES / "database-7.sqlite", tmp_path)
    with closing(sqlite3.connect(file)) as database, database:
        database.executescript("DELETE FROM progress; DELETE FROM results")
        for key, record in old["played"].items():
            database.execute(ADD_PLAYED, record | {"key": key, "data": json.dumps(record["data"])})
        database.executemany(ADD_RESULT, old["results"])

    open_database(file).engine.dispose()
    with closing(sqlite3.connect(file)) as database:
        rows = database.execute('SELECT key, at, data FROM progress ORDER BY "order"')
        games = [{"key": key, "at": at, "data": json.loads(data)} for key, at, data in rows]
    assert json.dumps(games) == json.dumps(old["games"])
