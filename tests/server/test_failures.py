"""Nothing is lost and nothing counts twice, on real server processes."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from tests.support.api import client_of, refusal, sign_up
from tests.support.classes import make_class
from tests.support.commands import python
from tests.support.games import result
from tools.local_server import LocalServer


@pytest.mark.slow
def test_one_result_sent_fifty_times_at_once_counts_once(location):
    with LocalServer("--workers", "2", database=location) as server:
        client, body = sign_up(client_of(server)), result("expert")
        with ThreadPoolExecutor(50) as threads:
            answers = list(threads.map(lambda _: client.post("/results", json=body), range(50)))
            assert sorted(answer.status_code for answer in answers) == [200] * 49 + [201]
            assert {answer.json()["total"] for answer in answers} == {100}

            clients = [sign_up(client_of(server), f"rival {n}") for n in range(5)]
            wins = [(clients[seed % 5], result(seed=seed)) for seed in range(50)]
            assert all(threads.map(lambda w: w[0].post("/results", json=w[1]).is_success, wins))
        boards = [each.get("/leaderboard?order=points").json()["you"] for each in clients]
        assert sorted((you["rank"], you["points"]) for you in boards) == [
            (rank, 100) for rank in range(2, 7)
        ]


@pytest.mark.slow
def test_every_acknowledged_result_survives_sigkill(location):
    acknowledged, enough = [], threading.Event()

    def send(body):
        with suppress(httpx.TransportError):
            if client.post("/results", json=body).status_code == 201:
                acknowledged.append(body)
            if len(acknowledged) >= 30:
                enough.set()

    bodies = [result(seed=seed) for seed in range(300)]
    with LocalServer(database=location) as server:
        client = sign_up(client_of(server))
        with ThreadPoolExecutor(4) as threads:
            threads.map(send, bodies)
            assert enough.wait(60)
            server.kill()
        assert len(acknowledged) < len(bodies)
        server.start()
        assert {client.post("/results", json=body).status_code for body in acknowledged} == {200}
        games = client.get("/account/data").json()["games"]
        assert client.get("/session").json()["points"] == 10 * len(games)


def test_without_its_database_the_server_says_503_and_then_recovers(connect, database_away):
    client = sign_up(connect())
    with database_away():
        assert "database" in refusal(client.post("/results", json=result()), 503)
        refusal(client.get("http://testserver/healthz"), 503)
        assert client.get("http://testserver/play/").status_code == 200
    assert client.post("/results", json=result()).status_code == 201


def test_a_lock_that_another_program_holds_gives_503_and_not_a_hang(connect, database, monkeypatch):
    monkeypatch.setattr(
        "fourinarow.server.storage.database.WAIT_SECONDS", 0.05 if database.file else 1
    )
    client = sign_up(connect())
    with database.writing() as other:
        other.exec_driver_sql("UPDATE players SET name = name")
        assert "database" in refusal(client.post("/results", json=result()), 503)
    assert client.post("/results", json=result()).status_code == 201


@pytest.mark.slow
def test_schemathesis_finds_no_server_error(location, tmp_path):
    with LocalServer(database=location) as server:
        teacher = sign_up(client_of(server))
        token, code = teacher.cookies["fourinarow"], make_class(teacher)["code"]
        # A level that the server does not know gets a 503, so that the device keeps the game.
        (tmp_path / "schemathesis.toml").write_text(
            '[[operations]]\ninclude-name = "POST /api/v1/results"\n'
            'checks.not_a_server_error.expected-statuses = ["2xx", "4xx", "503"]\n'
            '[[operations]]\ninclude-path-regex = "/classes/"\n'
            f'parameters = {{ "path.code" = "{code}" }}\n'
        )
        # What ends the session or the code that the other routes need goes last.
        for selection in ("--exclude-path-regex", "--include-path-regex"):
            run = python(
                *("-c", "from schemathesis.cli import schemathesis; schemathesis()", "run"),
                *(f"{server.url}/api/v1/openapi.json", selection, "/(session|accounts|code)$"),
                *("--checks", "not_a_server_error", "--phases", "examples,coverage,fuzzing"),
                *("--seed", 1, "--max-examples", 12, "--header", f"Cookie: fourinarow={token}"),
                cwd=tmp_path,
            )
            assert run.returncode == 0, run.stdout + run.stderr
