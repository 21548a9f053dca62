import pytest

from fourinarow.server import clock
from fourinarow.server.accounts import passwords
from tests.support.api import PASSWORD, refusal, sign_in, sign_up
from tests.support.games import lost_game, result


def test_the_cookie_is_guarded_and_secure_over_https(connect):
    sign_up(connect())
    plain = sign_in(connect()).headers["set-cookie"]
    assert "HttpOnly" in plain
    assert "SameSite=lax" in plain
    assert "Secure" not in plain
    secure = sign_in(connect(origin="https://testserver")).headers["set-cookie"]
    assert secure.startswith("__Host-")
    assert "Secure" in secure


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"origin": "http://other.test"}, 403),
        ({"origin": "http://testserver:81"}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "same-site"}, 403),
        ({"origin": "http://testserver"}, 204),
        ({"sec-fetch-site": "same-origin"}, 204),
    ],
)
def test_only_same_origin_writes_are_taken(connect, headers, status):
    assert connect().delete("/session", headers=headers).status_code == status


def test_a_large_body_is_refused_with_or_without_a_length(connect):
    for content in (b" " * 9000, iter([b" " * 5000] * 2)):
        assert "too large" in refusal(connect().post("/session", content=content), 413)


def test_guessing_is_stopped_across_servers_without_locking_the_player_out(connect, wait):
    sign_up(connect())
    for attempt in range(10):
        refusal(sign_in(connect("192.0.2.9", workers=1 + attempt % 2), password="guess"), 401)
    answer = sign_in(connect("192.0.2.9"))
    assert "Try again in 15 minutes" in refusal(answer, 429)
    assert int(answer.headers["retry-after"]) > 0
    assert sign_in(connect()).is_success
    wait(16 * clock.MINUTE)
    assert sign_in(connect("192.0.2.9")).is_success


def test_right_passwords_do_not_count_as_guesses(connect):
    client = sign_up(connect(guesses_per_name=1))
    assert [sign_in(client).status_code for _ in range(3)] == [200] * 3


@pytest.mark.slow
def test_a_class_of_forty_behind_one_address_can_sign_up_and_play(connect):
    for pupil in range(40):
        client = sign_up(connect(), f"pupil {pupil}")
        assert client.post("/results", json=result(seed=pupil)).status_code == 201


@pytest.mark.parametrize(("proxies", "second"), [("", 429), ("192.0.2.0/24", 201)])
def test_forwarded_addresses_are_believed_only_from_a_named_proxy(connect, proxies, second):
    client = connect(sign_ups_per_hour=1, trusted_proxies=proxies)
    statuses = [
        client.post(
            "/accounts",
            json={"name": f"n{n}", "password": PASSWORD},
            headers={"x-forwarded-for": f"198.51.100.{n}"},
        ).status_code
        for n in (1, 2)
    ]
    assert statuses == [201, second]


def test_a_full_hashing_queue_refuses_at_once(connect, monkeypatch):
    monkeypatch.setattr(passwords, "LONGEST_QUEUE", 0)
    assert "busy" in refusal(sign_in(connect()), 503)


def test_points_past_the_daily_limit_wait_for_the_next_day(connect, wait):
    client = sign_up(connect(points_per_day=100))
    assert client.post("/results", json=result("expert")).status_code == 201
    backdated = result(finished_at="2020-01-01T00:00:00Z")
    assert "daily limit" in refusal(client.post("/results", json=backdated), 429)
    assert client.post("/results", json=result("normal", game=lost_game)).status_code == 201
    wait(clock.DAY + 1)
    assert client.post("/results", json=backdated).json() == {"points": 10, "total": 110}


def test_refused_results_count_toward_the_limit_but_retries_do_not(connect):
    client = sign_up(connect(results_per_day=2))
    bodies = [result(), result(), result(seed=2, moves="44"), result(seed=3), result()]
    statuses = [client.post("/results", json=body).status_code for body in bodies]
    assert statuses == [201, 200, 422, 429, 200]


def test_a_game_that_must_be_sent_again_costs_none_of_the_allowance(connect):
    client = sign_up(connect(results_per_day=1))
    bodies = [result(revision=99), result(revision=99), result()]
    assert [client.post("/results", json=body).status_code for body in bodies] == [503, 503, 201]
