import time
from email.utils import formatdate

import httpx
import pytest

from fourinarow.bots.client.api import ServerApi
from fourinarow.bots.client.errors import JoinError
from fourinarow.bots.client.links import read_link
from fourinarow.bots.client.messages import SeenEntry

CUP = {"name": "Cup", "format": "arena", "state": "waiting", "players": 0, "removed": False}
CUP |= {"room": None, "you": None, "size": "7x6", "opening": "free"}
LINK = read_link("http://a.example/four/es/tournament/?code=AB")


@pytest.fixture
def api(monkeypatch):
    """It is given `answers` in turn, and notes what it `asked`, `said` and `slept`."""

    def answer(request):
        api.asked.append(str(request.url))
        return api.answers.pop(0)

    said = []
    api = ServerApi("s" * 22, said.append)
    api.said, api.asked, api.slept = said, [], []
    api._http = httpx.Client(transport=httpx.MockTransport(answer))
    monkeypatch.setattr(time, "sleep", api.slept.append)
    return api


def test_a_site_is_found_under_its_path_and_where_it_redirects(api):
    moved = "https://a.example/four/api/v1/tournaments/AB"
    api.answers = [
        httpx.Response(404, text="<html>"),
        httpx.Response(308, headers={"Location": moved}),
        httpx.Response(200, json=CUP),
        httpx.Response(201, json={"nickname": "mybot"}),
    ]
    api.find(LINK)
    api.post(SeenEntry, f"{LINK.route}/players")
    assert api.asked[1::2] == [moved.replace("https", "http"), f"{moved}/players"]


def test_retry_after_is_waited_out_in_seconds_or_as_a_date(api):
    problem = {"code": "too_many_codes", "values": {"wait": 90}, "detail": "Too many."}
    api.answers = [
        httpx.Response(429, json=problem, headers={"Retry-After": "90"}),
        httpx.Response(503, headers={"Retry-After": formatdate(time.time() + 600, usegmt=True)}),
        httpx.Response(200, json=CUP),
    ]
    api.find(LINK)
    assert api.slept == [90, pytest.approx(600, abs=30)]
    assert api.said[0] == "Too many. Waiting 90 s, as the server asks."


def test_a_proxys_errors_are_told_once_and_outlasted(api):
    api.answers = [httpx.Response(200, json=CUP), *map(httpx.Response, [502, 404] * 10)]
    api.answers.append(httpx.Response(201, json={"nickname": "mybot"}))
    api.find(LINK)
    assert api.patiently(api.post, SeenEntry, "/players").nickname == "mybot"
    assert (len(api.said), api.said[-1]) == (2, "Connected again.")
    assert api.slept[0] < 1 < api.slept[-1] <= 3


def test_another_kind_of_site_is_refused_at_once(api):
    api.answers = [httpx.Response(200, text="<html>"), httpx.Response(200, json={})]
    with pytest.raises(JoinError, match="no Four in a Row server"):
        api.find(LINK)
    assert api.slept == []
