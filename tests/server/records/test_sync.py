import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from fourinarow.server import clock
from fourinarow.server.accounts import progress
from tests.support.api import refusal, sign_in, sign_up


def record(at, data=True):
    return {"at": at, "data": data}


def send(client, records, since=0):
    return client.post("/account/progress", json={"since": since, "records": records})


def sync(client, records, since=0):
    answer = send(client, records, since)
    assert answer.status_code == 200, answer.text
    return answer.json()


def held(client):
    return client.get("/account/data").json()["progress"]


@pytest.fixture
def client(connect):
    return sign_up(connect())


def test_the_later_record_wins_and_the_loser_is_told(client):
    first = sync(client, {"a": record(5, "new"), "b": record(5, None)})
    second = sync(client, {"a": record(4, "old"), "c": record(1)}, first["cursor"])
    assert second["records"] == {"a": record(5, "new"), "c": record(1)}
    third = sync(client, {"b": record(6, ["蛙\0", 0.5])}, second["cursor"])
    assert third["records"] == {"b": record(6, ["蛙\0", 0.5])}
    retry = sync(client, third["records"], third["cursor"])
    assert retry == {"cursor": third["cursor"], "more": False, "reset": False, "records": {}}


def test_a_tie_ends_the_same_whichever_arrives_first(client):
    sync(client, {"a": record(5, "Z"), "b": record(5, "a")})
    sync(client, {"a": record(5, "a"), "b": record(5, "Z")})
    assert held(client) == {"a": record(5, "a"), "b": record(5, "a")}


def test_a_clock_far_ahead_is_capped_and_its_next_edit_still_counts(client, wait):
    wait(0)
    cap = 1000 * (clock.now() + clock.DAY)
    assert sync(client, {"a": record(10**30, "z")})["records"] == {"a": record(cap, "z")}
    edit = sync(client, {"a": record(10**30 + 1, "b")})
    assert edit["records"] == {"a": record(cap + 1, "b")}
    wait(60)
    assert sync(client, {"a": record(10**30 + 1, "b")}, edit["cursor"]) == edit


def test_progress_is_each_accounts_own(client, connect):
    sync(client, {"a": record(1)})
    assert sync(sign_up(connect(), "other"), {})["records"] == {}
    refusal(send(connect(), {}), 401)


def test_a_device_ahead_of_the_server_is_reset_whatever_it_sends(client):
    cursor = sync(client, {"a": record(1)})["cursor"]
    answer = sync(client, {"b": record(1), "c": record(1)}, cursor + 1)
    assert (answer["reset"], set(answer["records"])) == (True, {"a", "b", "c"})
    assert not sync(client, {}, answer["cursor"])["reset"]
    assert sync(client, {}, 10**30)["reset"]


@pytest.mark.integration
def test_the_latest_thousand_games_are_kept_and_read_in_pages(client):
    sync(client, {"Played:not-a-game": record(0)})
    for start in range(0, 1050, 50):
        sync(client, {f"played:{n}": record(n) for n in range(start, start + 50)})
    sync(client, {"played:too-old": record(3)})
    pages = [sync(client, {})]
    while pages[-1]["more"]:
        pages.append(sync(client, {}, pages[-1]["cursor"]))
    assert [len(page["records"]) for page in pages] == [200] * 5 + [1]
    keys = {key for page in pages for key in page["records"]}
    assert keys == {"Played:not-a-game", *(f"played:{n}" for n in range(50, 1050))}


def test_a_full_account_refuses_new_keys_and_loses_nothing(client, monkeypatch):
    monkeypatch.setattr(progress, "MOST_OTHERS", 2)
    kept = {"a": record(1), "b": record(1), "played:1": record(1)}
    sync(client, kept)
    answer = send(client, {"a": record(2), "c": record(2)})
    assert (answer.status_code, answer.json()["code"], held(client)) == (409, "progress_full", kept)
    more = {"a": record(2), "played:2": record(2)}
    assert sync(client, more)["records"] == kept | more


def test_the_largest_request_is_taken_and_a_larger_is_told_the_limit(client):
    records = {f"{n:0100}": record(1_798_200_000_000, "é" * 511) for n in range(50)}
    assert sync(client, records)["records"] == records
    answer = send(client, {"a": record(1, "x" * 66_000)})
    assert (answer.status_code, answer.json()["values"]) == (413, {"bytes": 65_536})


def test_a_bad_record_is_refused_with_the_cause(client):
    for records, cause in [
        *(({key: record(1)}, "pattern") for key in ("", "k" * 101, "a b", "a\n", "é")),
        ({str(n): record(1) for n in range(51)}, "at most 50"),
        ({"a": record(1, "é" * 512)}, "1024 bytes"),
        ({"a": record(1, json.loads("[" * 400 + "]" * 400))}, "32 deep"),
        ({"a": record(1, float("nan"))}, "float"),
        ({"a": record(1, "\ud800")}, "surrogates"),
        ({"a": record(-1)}, "0"),
        ({"a": {"at": 1}}, "required"),
    ]:
        body = json.dumps({"since": 0, "records": {"fine": record(1)} | records})
        headers = {"content-type": "application/json"}
        answer = client.post("/account/progress", content=body, headers=headers)
        assert cause in refusal(answer, 422)
    assert held(client) == {}


def test_syncs_are_limited_by_account_and_not_by_address(connect, wait):
    ann, ben = (sign_up(connect(syncs_per_hour=1), name) for name in ("ann", "ben"))
    assert [send(each, {}).status_code for each in (ann, ben, ann)] == [200, 200, 429]
    wait(clock.HOUR)
    assert send(ann, {}).is_success


@pytest.mark.slow
def test_devices_that_sync_at_once_each_end_with_everything(client, connect):
    def play(number):
        device, cursor, seen = devices[number], 0, {}
        for turn in range(15):
            mine = record(4 * turn + number)
            answer = sync(device, {f"{number}:{turn}": mine, "shared": mine}, cursor)
            cursor, seen = answer["cursor"], seen | answer["records"]
        return cursor, seen

    devices = [connect(workers=1 + number % 2) for number in range(4)]
    for device in devices:
        sign_in(device)
    with ThreadPoolExecutor(4) as threads:
        ends = list(threads.map(play, range(4)))
    everything = held(client)
    assert (len(everything), everything["shared"]) == (61, record(59))
    for cursor, seen in ends:
        assert seen | sync(client, {}, cursor)["records"] == everything
