import pytest

from tests.support.api import client_of, refusal, sign_in, sign_up
from tests.support.commands import complaint, in_process
from tests.support.games import result
from tools.local_server import LocalServer


@pytest.mark.slow
def test_a_live_database_is_backed_up_and_its_players_managed(tmp_path):
    live, copy = tmp_path / "live.db", tmp_path / "copy.db"

    def admin(*arguments, **options):
        return in_process("admin", *arguments, "--database", live, **options)

    with LocalServer(database=live) as server:
        client = sign_up(client_of(server))
        client.post("/results", json=result())
        assert admin("backup", copy).returncode == 0
        assert "File exists" in complaint(admin("backup", copy))

        password = admin("reset-password", "PLAYER").stdout.split()[-1]
        refusal(client.get("/results"), 401)
        assert sign_in(client, password=password).is_success

        assert "nothing was changed" in complaint(admin("remove-player", "player", stdin="n\n"))
        assert admin("remove-player", "player", "--yes").returncode == 0
        assert client.get("/leaderboard").json()["entries"] == []
        assert "no player called \\x1b" in complaint(admin("remove-player", "\x1b", "--yes"))

    with LocalServer(database=copy) as restored:
        assert sign_in(client_of(restored)).json()["points"] == 10


@pytest.mark.parametrize("command", ["backup", "reset-password"])
def test_a_missing_database_is_not_created(tmp_path, command):
    run = in_process("admin", command, "x", "--database", "none.db", cwd=tmp_path)
    assert "no database" in complaint(run)
    assert list(tmp_path.iterdir()) == []
