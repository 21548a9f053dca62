import socket

import pytest
from fastapi.testclient import TestClient
from pydantic import ValidationError
from starlette.websockets import WebSocketDisconnect

from fourinarow.server.settings import Settings
from tests.support.api import new_account, refusal


@pytest.fixture
def client(connect, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Room4.school.test")
    listed = "games.test:80, *.club.test 2001:DB8::1,bücher.test"
    return connect(
        origin="http://192.0.2.80", public_url="https://four.test:8443/x", allowed_hosts=listed
    )


def test_it_answers_to_its_own_names_and_addresses_and_to_no_others(client):
    ours = ["localhost:4004", "a.localhost", "127.0.0.2", "[::1]:4004", "0.0.0.0", "192.0.2.80:1"]
    ours += ["room4", "ROOM4.local.:80", "room4.school.test", "four.test", "games.test"]
    ours += ["chess.club.test", "[2001:db8:0::1]", "xn--bcher-kva.test"]
    others = ["other.test", "192.0.2.81", "", ":", "[", "[]", "a" * 300, "..", "notclub.test"]
    others += ["localhost.other.test", "127.0.0.1.other.test", "a.four.test", "localhost:1@a.test"]
    statuses = {each: client.get("/session", headers={"host": each}) for each in ours + others}
    expected = dict.fromkeys(ours, 200) | dict.fromkeys(others, 421)
    assert {host: answer.status_code for host, answer in statuses.items()} == expected


def test_another_name_gets_only_the_health_check_and_is_told_the_setting(client, caplog):
    client.headers["host"] = "other.test"
    assert "FOURINAROW_ALLOWED_HOSTS" in refusal(new_account(client, "Ann"), 421)
    assert "FOURINAROW_ALLOWED_HOSTS" in client.get("http://192.0.2.80/").text
    assert caplog.text.count("FOURINAROW_ALLOWED_HOSTS") == 1
    assert client.get("http://192.0.2.80/healthz").status_code == 200
    opening = TestClient(client.app).websocket_connect(
        "/api/v1/rooms/A/live", headers=client.headers
    )
    with pytest.raises(WebSocketDisconnect), opening:
        pass


@pytest.mark.parametrize("hosts", ["*", "https://games.test", "games.test/four"])
def test_what_is_no_host_cannot_be_listed(hosts):
    with pytest.raises(ValidationError, match="not a name or an address"):
        Settings(allowed_hosts=hosts)
