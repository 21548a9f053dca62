"""The request log and the metrics."""

import json
import os
import re
import signal
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from fastapi.testclient import TestClient
from prometheus_client import CollectorRegistry
from prometheus_client.parser import text_string_to_metric_families

from fourinarow.server.app import create_app
from fourinarow.server.monitoring import request_log
from fourinarow.server.monitoring.database_metrics import LIVE_FOR, DatabaseMetrics
from fourinarow.server.monitoring.exchanges import Exchange
from fourinarow.server.monitoring.worker import monitored
from fourinarow.server.settings import Settings
from tests.support.api import PASSWORD, client_of, sign_in, sign_up
from tests.support.commands import complaint, fourinarow
from tests.support.rooms import Visitor, new_room, play
from tests.support.waiting import eventually
from tools.local_server import LocalServer, free_port

HOST, GUEST = "a" * 32, "b" * 32
MANUAL = Path(__file__).parents[3] / "docs/host/monitoring.md"
on_sqlite = pytest.mark.parametrize("location", ["sqlite"], indirect=True)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc or /dev/full")

pytestmark = pytest.mark.integration


def lines_of(log):
    return [json.loads(line) for line in log.read_text().splitlines()]


def total(families, name, **labels):
    return sum(
        sample.value
        for family in families
        for sample in family.samples
        if sample.name == f"fourinarow_{name}" and labels.items() <= sample.labels.items()
    )


def scrape(port):
    answer = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False, verify=False)
    return list(text_string_to_metric_families(answer.raise_for_status().text))


def begin_game(client, host=HOST):
    code = client.post("/rooms", json={"secret": host}).json()["code"]
    client.post(f"/rooms/{code}/accept", json={"secret": GUEST}).raise_for_status()
    return code


@pytest.fixture
def log(tmp_path):
    return tmp_path / "requests.log"


@pytest.fixture
def registry():
    return CollectorRegistry()


@pytest.fixture
def watched(location, database, log, registry):
    """Make a client of a monitored server. The log is complete when its `with` block ends."""

    def new_client(**changes):
        settings = Settings(database=location, request_log=str(log), metrics_port=1, **changes)
        app = monitored(create_app(settings), settings, registry)
        return TestClient(
            app, "http://testserver/api/v1", raise_server_exceptions=False, client=("192.0.2.1", 1)
        )

    return new_client


def test_monitoring_is_off_by_default(connect, registry):
    app = connect().app
    assert monitored(app, Settings(), registry) is app
    assert list(registry.collect()) == []


def test_a_line_describes_a_request_from_its_forwarded_address(watched, log):
    with watched(trusted_proxies="192.0.2.1") as client:
        client.get("/rooms/ABCDEF", headers={"X-Forwarded-For": "198.51.100.7"})
        client.get("http://testserver/?lang=en")
    refused, page = lines_of(log)
    assert refused.pop("time").endswith("+00:00")
    assert refused.pop("seconds") > 0
    assert refused == {
        "address": "198.51.100.7",
        "method": "GET",
        "route": "/rooms/{code}",
        "status": 404,
        "refusal": "room_not_found",
    }
    assert (page["route"], page["file"], page["status"]) == ("/{path}", "/", 200)


def test_no_secret_name_or_code_reaches_the_log_or_the_metrics(watched, log, registry):
    with watched() as client:
        sign_up(client, "Marigold")
        sign_in(client, "Marigold", "a wrong guess")
        code = begin_game(client)
        client.get(f"/rooms/{code}", headers={"Authorization": f"Bearer {HOST}"})
        with client.websocket_connect(f"/api/v1/rooms/{code}/live") as live:
            live.send_json({"type": "hello", "secret": GUEST})
            assert live.receive_json()["seat"] == 1
        for path in (f"/?room={code}", f"/{code}", f"/api/v1/{code}", f"/api/v1/rooms/{code}/"):
            client.get(f"http://testserver{path}", headers={"Referer": f"/?room={code}"})
        client.request(code, "/rooms")
        private = ["Marigold", PASSWORD, "wrong guess", HOST, GUEST, code, *client.cookies.values()]
    assert len(lines_of(log)) == 11
    shown = (log.read_text() + str(list(registry.collect()))).lower()
    assert [each for each in private if each.lower() in shown] == []


def test_a_crash_is_logged_and_counted(watched, log, registry, monkeypatch):
    monkeypatch.setattr("fourinarow.server.app.check_health", lambda _: 1 / 0)
    with watched() as client:
        client.get("http://testserver/healthz")
    assert [line["status"] for line in lines_of(log)] == [500]
    assert total(registry.collect(), "failures_total") == 1


def test_the_log_follows_a_rotation_and_outlives_a_fault(watched, log, caplog):
    with watched() as client:
        client.get("/first")
        eventually(lambda: log.exists() and log.read_text())
        log.rename(log.with_suffix(".1"))
        log.mkdir()
        assert client.get("/leaderboard").status_code == 200
        eventually(lambda: "is losing lines" in caplog.text)
        log.rmdir()
        client.head("http://testserver/healthz")
    assert [line["route"] for line in lines_of(log)] == ["/healthz"]


def test_requests_are_counted_and_timed_and_refusals_counted_by_limit(watched, registry):
    with watched(rooms_per_hour=1) as client:
        for secret in (HOST, GUEST, "c" * 32, "too short", "d" * 100_000):
            client.post("/rooms", json={"secret": secret})
    counted, route = list(registry.collect()), "/rooms"
    assert total(counted, "requests_total", route=route, status="201") == 1
    assert total(counted, "request_duration_seconds_count", route=route) == 5
    assert total(counted, "refusals_total", limit="too_many_rooms") == 2
    assert total(counted, "refusals_total", limit="body_too_large") == 1
    assert total(counted, "refusals_total") == 3


@on_sqlite
@pytest.mark.integration
def test_writes_that_wait_for_a_lock_are_shown(watched, registry, location):
    with watched() as client, ThreadPoolExecutor() as threads:
        with closing(sqlite3.connect(location)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            for letter in "abcd":
                threads.submit(client.post, "/rooms", json={"secret": letter * 32})
            eventually(lambda: total(registry.collect(), "waiting_writes") >= 4)
        eventually(lambda: total(registry.collect(), "waiting_writes") == 0)


def test_a_game_is_live_once_accepted_and_until_it_is_left(connect, database, wait):
    client, metrics = connect(), DatabaseMetrics(database)
    client.post("/rooms", json={"secret": "c" * 32}).raise_for_status()
    begin_game(client)
    assert total(metrics.collect(), "live_games") == 1
    wait(LIVE_FOR + 1)
    assert total(metrics.collect(), "live_games") == 0


def test_metrics_show_a_database_that_is_away(database, database_away):
    metrics = DatabaseMetrics(database)
    with database_away():
        assert total(metrics.collect(), "database_up") == 0
    assert total(metrics.collect(), "database_up") == 1


def test_every_alert_has_its_series_before_the_first_event(
    watched, registry, database, database_away
):
    def series(name):
        found = (sample for family in registry.collect() for sample in family.samples)
        return {str(each.labels): each.value for each in found if each.name == name}

    client = watched(connections=1)
    registry.register(DatabaseMetrics(database))
    alerts = MANUAL.read_text(encoding="utf-8").partition("| Alert on")[2]
    watched_names = set(re.findall(r"fourinarow_\w+", alerts))
    without = set() if database.file else {"fourinarow_backup_age_seconds"}
    assert {name for name in watched_names if not series(name)} == without

    before = series("fourinarow_requests_total")
    with database_away():
        client.get("/leaderboard")
        client.head("http://testserver/healthz")
        client.post("/rooms", json={"secret": HOST})
        with client.websocket_connect("/api/v1/rooms/ABCDEFGH/live") as live:
            live.send_json({"type": "hello", "secret": GUEST})
            assert live.receive_json()["code"] == "database_down"
    eventually(lambda: total(registry.collect(), "requests_total", status="503") == 4)
    assert series("fourinarow_requests_total").keys() == before.keys()


def test_the_manual_names_every_metric(watched, registry, database):
    watched()
    registry.register(DatabaseMetrics(database))
    manual = MANUAL.read_text(encoding="utf-8")
    assert [each.name for each in registry.collect() if f"`{each.name}" not in manual] == []


@pytest.mark.slow
def test_a_log_or_a_port_that_cannot_be_used_is_refused_at_the_start(tmp_path):
    serve = ("serve", "--no-browser", "--port", 0, "--database", tmp_path / "four.db")
    run = fourinarow(*serve, FOURINAROW_REQUEST_LOG=str(tmp_path / "absent" / "log"))
    assert "FOURINAROW_REQUEST_LOG: cannot write to" in complaint(run)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = fourinarow(*serve, FOURINAROW_METRICS_PORT=str(taken.getsockname()[1]))
    assert "change FOURINAROW_METRICS_PORT" in complaint(run)


@pytest.mark.slow
def test_one_worker_serves_metrics_on_their_own_port_and_logs_to_standard_output():
    port = free_port()
    with LocalServer(metrics_port=port, request_log="-", watchers_per_room=0) as server:
        assert json.loads(server.process.stdout.readline())["route"] == "/healthz"
        assert client_of(server).get(f"{server.url}/metrics").status_code == 404
        code, seats = new_room(server)
        assert Visitor(server, code).first["code"] == "too_many_watchers"
        players = [Visitor(server, code, secret) for secret in seats]
        eventually(lambda: total(scrape(port), "sockets") == 2)
        assert total(scrape(port), "live_games") == 1
        assert total(scrape(port), "refusals_total", limit="too_many_watchers") == 1
        play(players, "1212121")
        assert total(scrape(port), "live_games") == 0
        players[0].socket.send("x" * 2000)
        eventually(lambda: total(scrape(port), "refusals_total", limit="message_too_large") == 1)


@pytest.mark.slow
@on_linux
def test_workers_add_up_and_the_counts_outlive_a_worker(log):
    port = free_port()
    with LocalServer(workers=2, metrics_port=port, request_log=log) as server:
        eventually(lambda: total(scrape(port), "workers") == 2)
        first, second = server.workers()
        for resting in (first, second):  # so that the other must answer
            os.kill(resting, signal.SIGSTOP)
            for _ in range(3):
                client_of(server).get("/leaderboard").raise_for_status()
            os.kill(resting, signal.SIGCONT)
        eventually(lambda: log.read_text().count("/leaderboard") == 6)

        os.kill(first, signal.SIGKILL)
        # A worker that dies during a health check is missed only when that times out, after 30 s.
        eventually(lambda: total(scrape(port), "workers") == 1, seconds=90)
        eventually(lambda: total(scrape(port), "workers") == 2, seconds=90)
        assert total(scrape(port), "requests_total", route="/leaderboard") == 6

        [shared] = Path(server.folder.name).glob("fourinarow-metrics-*")
        server.process.terminate()
        server.process.communicate()
        assert not shared.exists()


@on_linux
def test_a_log_that_has_stalled_holds_up_neither_a_request_nor_the_end(log, caplog, monkeypatch):
    monkeypatch.setattr(request_log, "BACKLOG", 2)
    monkeypatch.setattr(request_log, "CLOSING_SECONDS", 0)
    os.mkfifo(log)  # Nobody reads it.
    stalled = request_log.RequestLog(str(log))
    for _ in range(4):
        stalled.record(Exchange("192.0.2.1", "GET", "/healthz", None, 200, None, 0.1))
    stalled.close()
    assert "too slowly" in caplog.text
    with log.open() as pipe:
        assert json.loads(pipe.readline())["route"] == "/healthz"


@on_linux
def test_a_full_disk_is_named_and_a_new_log_is_not_for_everyone(log, caplog):
    for destination in ("/dev/full", str(log)):
        writing = request_log.RequestLog(destination)
        writing.record(Exchange("192.0.2.1", "GET", "/healthz", None, 200, None, 0.1))
        writing.stop()
    assert caplog.messages == ["The request log /dev/full is losing lines: No space left on device"]
    assert (len(lines_of(log)), log.stat().st_mode & 0o027) == (1, 0)
