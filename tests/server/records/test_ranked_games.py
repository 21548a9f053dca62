import pytest

from fourinarow.server import clock
from fourinarow.server.points.verification import RankedGame, verify
from fourinarow.server.records import sync as syncing
from fourinarow.server.records.game import as_record
from tests.support.api import sign_up
from tests.support.games import lost_game, result
from tests.support.records import held, ranked_game, record, sync

pytestmark = pytest.mark.usefixtures("still_clock")

ABORTED = {"winner": None, "by": "aborted"}
BEGUN = ranked_game(moves="4", result=None)


@pytest.fixture
def client(connect):
    return sign_up(connect())


def points(client):
    return client.get("/session").json()["points"]


def test_a_ranked_game_is_counted_once_and_is_then_final(client):
    sync(client, {"game:a": record(ranked_game())})
    answer = sync(client, {"game:a": record(BEGUN, at=5000)})
    assert answer["records"] == {"game:a": record(ranked_game(), order=1)}
    assert client.post("/results", json=result()).status_code == 200
    assert (points(client), list(held(client))) == (10, ["game:a"])


def test_one_game_earns_points_for_one_account(client, connect):
    other, key = sign_up(connect(), "Other"), "game:0123456789abcdef"
    sync(client, {key: record(ranked_game())})
    answer = sync(other, {key: record(ranked_game())})
    assert answer["records"][key]["uncounted"]["code"] == "game_taken"
    assert (points(client), points(other)) == (10, 0)


def test_a_win_beats_a_later_version_that_another_device_cleared_away(client):
    sync(client, {"game:a": record(BEGUN | {"result": ABORTED}, at=2000)})
    answer = sync(client, {"game:a": record(ranked_game(), at=1005)})
    assert (answer["records"]["game:a"], points(client)) == (
        record(ranked_game(), 2001, order=2),
        10,
    )


def test_a_game_that_fails_for_good_is_kept_with_the_reason(client):
    forged = ranked_game("expert", moves="1212121")
    other_ending = as_record(RankedGame(**result(game=lost_game)), 5)
    games = {"game:a": ranked_game(), "game:b": forged, "game:c": other_ending}
    answer = sync(client, {key: record(game) for key, game in games.items()})
    assert [each.get("uncounted") for each in answer["records"].values()] == [
        None,
        {"code": "not_the_levels_move", "values": {"number": 2, "level": "expert"}},
        {"code": "seed_used", "values": {}},
    ]
    assert (answer["refused"], points(client)) == ({}, 10)


def test_a_programs_result_becomes_a_record_that_a_devices_copy_merges_into(client):
    client.post("/results", json=result())
    now = 1000 * clock.now()
    made = {"game:easy:1": record(ranked_game(played_at=now), now, order=1)}
    assert held(client) == made
    answer = sync(client, {"game:a": record(ranked_game())}, since=1)
    assert (answer["merged"], answer["records"], held(client)) == (["game:a"], made, made)


def test_one_game_under_two_keys_is_kept_once_and_cannot_be_resumed(client):
    sync(client, {"game:b": record(BEGUN)})
    for _ in range(2):
        answer = sync(client, dict.fromkeys(("game:a", "game:b"), record(ranked_game(), at=1009)))
        assert (answer["merged"], answer["cursor"], points(client)) == (["game:b"], 3, 10)
    assert held(client)["game:b"]["data"]["result"] == ABORTED


def test_a_programs_result_replaces_no_other_game(client):
    sync(client, {"game:easy:1": record(ranked_game("easy", 2)), "game:easy:3": record(BEGUN)})
    for seed in (1, 3):
        client.post("/results", json=result(seed=seed))
    assert [each["data"]["seats"][1]["seed"] for each in held(client).values()] == [2, 1, 3]


@pytest.mark.parametrize(
    ("limit", "code"),
    [({"results_per_day": 1}, "too_many_results"), ({"points_per_day": 100}, "too_many_points")],
)
def test_a_win_past_a_daily_limit_waits_and_counts_the_next_day(connect, wait, limit, code):
    client = sign_up(connect(**limit))
    sent = {"game:a": record(ranked_game("expert")), "game:b": record(ranked_game())}
    answer = sync(client, sent | {"lesson:a": record()})
    assert list(answer["records"]) == ["game:a", "lesson:a"]
    assert answer["refused"] == {
        "game:b": {"code": code, "values": {"wait": clock.DAY}, "wait": clock.DAY}
    }
    wait(clock.DAY)
    assert (sync(client, sent)["refused"], points(client)) == ({}, 110)


def test_a_game_is_verified_once_with_no_lock_held_and_sent_again_for_nothing(connect, monkeypatch):
    def verify_and_write(game):
        with client.app.state.database.writing():
            verified.append(game.seed)
        return verify(game)

    client, verified = sign_up(connect(results_per_day=2, records_per_day=2)), []
    monkeypatch.setattr(syncing, "verify", verify_and_write)
    for seed in (1, 1, 1, 2, 2):
        assert sync(client, {f"game:{seed}": record(ranked_game("easy", seed))})["refused"] == {}
    assert (verified, points(client)) == ([1, 2], 20)
