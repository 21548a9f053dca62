"""Limits stop the guesser, and nobody else."""

import pytest

from fourinarow.server.guards.limits import LONGEST_ATTEMPT, Crowded, Limit
from tests.support.api import refusal

SECRET = "s" * 22


def test_the_place_of_an_attempt_that_never_ends_is_freed(database, wait):
    limit = Limit("guesses", 1, 900, "too_many_passwords")
    for _ in range(2):
        with database.writing() as connection:
            limit.begin_attempt(connection)
        with pytest.raises(Crowded), database.writing() as connection:
            limit.begin_attempt(connection)
        wait(LONGEST_ATTEMPT)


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
