"""Limits stop the guesser, and nobody else."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from fourinarow.server.guards.limits import LONGEST_ATTEMPT, Crowded, Limit
from tests.support.api import PASSWORD, refusal, sign_in, sign_up

SECRET = "s" * 22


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


def test_the_place_of_an_attempt_that_never_ends_is_freed(database, wait):
    limit = Limit("guesses", 1, 900, "too_many_passwords")
    for _ in range(2):
        with database.writing() as connection:
            limit.begin_attempt(connection)
        with pytest.raises(Crowded), database.writing() as connection:
            limit.begin_attempt(connection)
        wait(LONGEST_ATTEMPT)


@pytest.mark.parametrize(("tries", "code"), [(19, None), (20, "too_many_names")])
def test_taken_names_have_an_allowance_of_their_own(connect, tries, code):
    client = sign_up(connect(sign_ups_per_hour=2))
    for _ in range(tries):
        refusal(client.post("/accounts", json={"name": "player", "password": PASSWORD}), 409)
    answer = client.post("/accounts", json={"name": "other", "password": PASSWORD})
    assert (answer.status_code, answer.json().get("code")) == (429 if code else 201, code)


@pytest.mark.parametrize("kind", ["rooms", "tournaments"])
def test_wrong_codes_keep_nobody_from_their_own_invitation(connect, kind):
    client = connect(code_guesses=1)
    made = client.post(f"/{kind}", json={"secret": SECRET, "name": "Cup", "format": "arena"}).json()
    route = f"/{kind}/{made['code']}"
    picture = client.get(f"{route}/qr.svg").text
    refusal(client.get(f"/{kind}/WRONG/qr.svg"), 404)
    refusal(client.get(route, headers={"Authorization": f"Bearer {'x' * 22}"}), 429)
    assert made["link"] in client.get(route, headers={"Authorization": f"Bearer {SECRET}"}).text
    assert client.get(f"{route}/qr.svg").text == picture
    assert client.get(f"/{kind}/WRONG/qr.svg").status_code == 200, "or it would tell codes apart"
