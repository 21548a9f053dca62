"""The manual's commands, run by a PostgreSQL user with no more rights than it gives."""

import os
import re
import secrets
import subprocess

import psycopg
import pytest
from sqlalchemy import make_url

from tests.support.api import PASSWORD, client_of, sign_in, sign_up
from tests.support.databases import contents, empty_postgresql
from tests.support.games import result
from tests.support.hosting import examples
from tests.support.rooms import Visitor, new_room, play, play_quick_game
from tools.local_server import LocalServer


@pytest.mark.slow
def test_a_server_restored_in_postgresql_has_everything_and_takes_new_writes(tmp_path):
    cluster, name = empty_postgresql(), f"four{secrets.token_hex(8)}"
    with psycopg.connect(cluster) as connection:
        connection.execute(f"CREATE USER {name} CREATEDB")
    url = make_url(cluster).set(username=name, database=name)

    def follow(heading):
        script = re.sub(r"\bfour", name, examples(heading)[0])
        script = script.replace("db.example.org", url.host)
        found = {"PGHOST": url.host, "PGPORT": str(url.port), "PGUSER": name}
        subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=os.environ | found, check=True)

    follow("Set up")
    with LocalServer(database=url) as server:
        player, other = (sign_up(client_of(server), each) for each in ("player", "蛙"))
        player.post("/results", json=result("easy")).raise_for_status()
        play_quick_game(server, player, other)
        plan = {"secret": secrets.token_hex(16), "name": "Class 4", "format": "knockout"}
        cup = player.post("/tournaments", json=plan).json()["code"]
        code, seats = new_room(server)
        play([Visitor(server, code, seat) for seat in seats], "4455")
        leaver = sign_up(client_of(server), "leaver")
        data, before = player.get("/account/data").json(), contents(url)

        follow("Back up")
        sign_up(client_of(server), "too late")
        leaver.request("DELETE", "/account", json={"password": PASSWORD}).raise_for_status()
        server.kill()
        follow("Restore")

        assert (tmp_path / f"{name}.dump").stat().st_mode & 0o077 == 0
        restored = contents(f"{url}_restored")
        for changed in ("heartbeats", "downtime", "tombstones"):
            assert restored.pop(changed)
            del before[changed]
        assert restored == before
        server.environment["FOURINAROW_DATABASE"] = f"{url}_restored"
        server.start()

        assert player.get("/account/data").json() == data
        assert sign_in(leaver, "leaver").status_code == 401
        assert player.post("/results", json=result("easy", 9)).json()["total"] == 20
        play_quick_game(server, player, sign_up(client_of(server), "too late"))
        assert player.get("/account/rating").json()["games"] == 2
        host = Visitor(server, code, seats[0])
        host.move(5, 6)
        host.see(moves="44556")
        entry = {"secret": secrets.token_hex(16), "nickname": "Ann"}
        player.post(f"/tournaments/{cup}/players", json=entry).raise_for_status()
