from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from fourinarow.server import clock
from fourinarow.server.accounts import passwords
from tests.support.api import PASSWORD, refusal, sign_in, sign_up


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


def test_a_full_hashing_queue_refuses_at_once(connect, monkeypatch):
    monkeypatch.setattr(passwords, "LONGEST_QUEUE", 0)
    assert "busy" in refusal(sign_in(connect()), 503)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("password", "statuses"), [(PASSWORD, {200: 30}), ("guess", {401: 10, 429: 20})]
)
def test_of_thirty_sign_ins_at_once_on_two_servers_only_wrong_ones_are_limited(
    connect, password, statuses
):
    sign_up(connect(workers=1))
    clients = [connect(workers=1 + n % 2) for n in range(30)]
    with ThreadPoolExecutor(30) as threads:
        answers = threads.map(lambda client: sign_in(client, password=password), clients)
        assert Counter(answer.status_code for answer in answers) == statuses
