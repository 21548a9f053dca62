import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import delete, event, insert, select

from fourinarow.content.lifetimes import DEVICE_DAYS
from fourinarow.server import clock
from fourinarow.server.records import turns
from fourinarow.server.storage.housekeeping import sweep
from fourinarow.server.storage.tables import device_turns, progress
from tests.support.api import refusal, sign_in, sign_up
from tests.support.records import held, ranked_game, record, send, sync

LANGUAGE, PICTURE = "choice:language", "choice:picture"


@pytest.fixture
def client(connect):
    return sign_up(connect())


def add_lessons(database, numbers):
    rows = [{"key": f"lesson:{n}", "change": n, "order": n} for n in numbers]
    with database.writing() as connection:
        connection.execute(insert(progress).values(player_id=1, at=1, data="true"), rows)


def test_the_greater_version_wins_and_every_sender_gets_the_servers_copy(client):
    cursor = sync(client, {LANGUAGE: record("nl", 5)})["cursor"]
    stale = sync(client, {LANGUAGE: record("ar", 4)}, cursor)
    assert (stale["cursor"], stale["records"]) == (cursor, {LANGUAGE: record("nl", 5, order=1)})
    later = sync(client, {LANGUAGE: record("ar", 10**15)}, cursor)
    assert later["records"] == {LANGUAGE: record("ar", 10**15, order=2)}
    assert sync(client, {}, later["cursor"])["records"] == {}


def test_a_tie_ends_the_same_whichever_arrives_first(client):
    sync(client, {LANGUAGE: record("Z"), PICTURE: record("a")})
    sync(client, {LANGUAGE: record("a"), PICTURE: record("Z")})
    assert [each["data"] for each in held(client).values()] == ["a", "a"]


def test_records_keep_their_devices_order_after_all_that_the_account_has(client):
    sync(client, {"lesson:b": record(order=9), "lesson:a": record(order=4)})
    sync(client, {"lesson:d": record(order=2), "lesson:c": record(order=1)})
    assert [(key[-1], each["order"]) for key, each in held(client).items()] == list(
        zip("abcd", (4, 9, 10, 11), strict=True)
    )
    wild = sync(client, {"lesson:e": record(order=10**30)})["records"]["lesson:e"]
    assert wild["order"] < 2**50


def test_a_bad_record_is_refused_alone(client):
    bad = {"lesson:\ud800": record(), "lesson:b": record(float("nan")), "lesson:c": 7}
    bad["daily:d"] = record({"misses": 0, "hints": 0, "\ud800": 0})
    body = json.dumps({"since": 0, "records": bad | {"lesson:a": record()}})
    headers = {"content-type": "application/json"}
    answer = client.post("/account/progress", content=body, headers=headers).json()
    assert answer["refused"].pop("daily:d")["code"] == "bad_record"
    assert answer["refused"] == {
        f"lesson:{name}": {"code": "bad_record", "values": {"field": field}}
        for name, field in (("?", "key"), ("b", "data"), ("c", "record"))
    }
    assert answer["records"] == held(client) == {"lesson:a": record(order=1)}


def test_a_request_has_a_most_records_and_bytes(client):
    assert "at most 50" in refusal(send(client, {f"lesson:{n}": record() for n in range(51)}), 422)
    answer = send(client, {"lesson:a": record("x" * 66_000)})
    assert (answer.status_code, answer.json()["values"]) == (413, {"bytes": 65_536})


def test_progress_is_each_accounts_own(client, connect):
    sync(client, {"lesson:a": record()})
    assert sync(sign_up(connect(), "other"), {})["records"] == {}
    refusal(send(connect(), {}), 401)


def test_changes_are_read_in_pages(client, database):
    add_lessons(database, range(1, 402))
    pages = [sync(client, {})]
    while pages[-1]["more"]:
        pages.append(sync(client, {}, pages[-1]["cursor"]))
    assert [len(page["records"]) for page in pages] == [200, 200, 1]


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
def test_a_sync_takes_as_many_steps_in_an_account_of_any_size(client, database):
    def steps_with(count, seed):
        with database.writing() as connection:
            connection.execute(delete(progress))
        add_lessons(database, range(1, count + 1))
        steps.clear()
        sent = {"lesson:1": record(at=2), "game:a": record(ranked_game("easy", seed))}
        assert len(sync(client, sent, count, device="a")["records"]) == 2
        return len(steps)

    steps = []

    @event.listens_for(client.app.state.database.engine, "checkout")
    def count_steps(connection, *_):
        connection.set_progress_handler(lambda: steps.append(1), 1)

    assert steps_with(12_000, 1) < 1.2 * steps_with(10, 2)


def test_past_the_daily_allowance_new_records_wait_and_the_rest_goes_on(connect, wait):
    wait(0)
    client, first = sign_up(connect(records_per_day=1)), {"lesson:a": record()}
    sync(client, first)
    answer = sync(client, first | {"lesson:b": record()})
    later = {"code": "too_many_records", "values": {"wait": clock.DAY}, "wait": clock.DAY}
    assert (list(answer["records"]), answer["refused"]) == (["lesson:a"], {"lesson:b": later})
    wait(clock.DAY)
    sync(client, first)
    assert sync(client, {"lesson:b": record()})["refused"] == {}


def test_syncs_are_limited_by_account_and_not_by_address(connect, wait):
    ann, ben = (sign_up(connect(syncs_per_hour=1), name) for name in ("ann", "ben"))
    lesson = {"lesson:a": record()}
    assert [send(each, lesson).status_code for each in (ann, ben, ann)] == [200, 200, 429]
    assert send(ann, {}, 1).is_success, "a device that is up to date is not counted"
    wait(clock.HOUR)
    assert send(ann, lesson).is_success


def test_a_cursor_ahead_of_the_server_is_reset(client):
    cursor = sync(client, {"lesson:a": record()})["cursor"]
    answer = sync(client, {"lesson:b": record()}, cursor + 1)
    assert (answer["reset"], list(answer["records"])) == (True, ["lesson:a", "lesson:b"])
    assert not sync(client, {}, answer["cursor"])["reset"]
    assert sync(client, {}, 10**30)["reset"]


def test_a_restore_is_noticed_though_others_have_passed_the_cursor_and_answers_are_lost(
    client, database
):
    def again(last, records):
        return sync(client, records, last["cursor"], device="a", turn=last["turn"])

    before = sync(client, {"lesson:a": record()}, device="a")
    last = again(before, {"lesson:b": record()})
    assert again(last, {})["turn"] == last["turn"] > before["turn"]
    with database.writing() as connection:
        connection.execute(delete(progress).filter_by(key="lesson:b"))
        connection.execute(device_turns.update().values(turn=before["turn"]))
    sync(client, {"lesson:c": record(), "lesson:d": record()}, device="b")

    lost, heard = again(last, {"lesson:e": record()}), again(last, {})
    assert (lost["reset"], heard["reset"], len(heard["records"])) == (True, True, 4)
    assert not again(heard, {"lesson:b": record()})["reset"]


def test_an_answer_that_is_lost_is_no_restore(client):
    last = sync(client, {"lesson:a": record()}, device="a")
    for _ in range(2):
        answer = sync(client, {"lesson:b": record()}, last["cursor"], device="a", turn=last["turn"])
        assert not answer["reset"]


def test_only_recent_devices_are_remembered(client, database, wait, monkeypatch):
    def remembered():
        sweep(database)
        with database.reading() as connection:
            return set(connection.scalars(select(device_turns.c.device)))

    monkeypatch.setattr(turns, "MOST_DEVICES", 2)
    for device in "abc":
        wait(1)
        sync(client, {"lesson:a": record()}, device=device)
    assert remembered() == {"b", "c"}
    wait(DEVICE_DAYS * clock.DAY - 1)
    assert remembered() == {"c"}


@pytest.mark.slow
def test_devices_that_sync_at_once_each_end_with_everything(client, connect):
    def play(number):
        device, cursor, seen = devices[number], 0, {}
        for turn in range(15):
            mine = record(at=4 * turn + number)
            sent = {f"lesson:{number}:{turn}": mine, "lesson:shared": mine}
            answer = sync(device, sent | {f"game:{number}": record(ranked_game())}, cursor)
            cursor, seen = answer["cursor"], seen | answer["records"]
        return cursor, seen

    devices = [connect(workers=1 + number % 2) for number in range(4)]
    for device in devices:
        sign_in(device)
    with ThreadPoolExecutor(4) as threads:
        ends = list(threads.map(play, range(4)))
    everything = held(client)
    assert (len(everything), everything["lesson:shared"]["at"]) == (62, 59)
    assert client.get("/session").json()["points"] == 10
    for cursor, seen in ends:
        assert seen | sync(client, {}, cursor)["records"] == everything
