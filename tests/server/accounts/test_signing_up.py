import pytest
from pydantic import ValidationError

from fourinarow.server.settings import Settings
from tests.support.api import (
    PASSWORD,
    new_account,
    refusal,
    refused,
    sign_in,
    sign_up,
)
from tests.support.games import result


def test_closed_sign_up_lets_in_only_those_with_accounts(connect):
    sign_up(connect(), "Ada")
    client = connect(sign_up="closed")
    assert refused(new_account(client, "Bo")) == (403, "sign_up_closed")
    assert sign_in(client, "Ada").is_success


def test_a_join_code_is_needed_forgives_its_spelling_and_cannot_be_guessed_at(connect):
    client = connect(sign_up="code", join_code="Pond-42", code_guesses=2)
    assert refused(new_account(client, "Bo")) == (403, "join_code_needed")
    assert new_account(client, "Bo", join_code=" pond 42").status_code == 201
    assert new_account(client, "Di", join_code="ｐond ٤२").status_code == 201
    answers = [new_account(client, "Cy", join_code=code) for code in ("a", "b", "Pond-42")]
    assert [each.status_code for each in answers] == [403, 403, 429]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"sign_up": "code"}, "needs a code"),
        ({"join_code": "pond"}, "anybody could sign up"),
        ({"refused_words": "no-such-file"}, "cannot read"),
    ],
)
def test_settings_that_would_not_guard_are_refused(settings, cause):
    with pytest.raises(ValidationError, match=cause):
        Settings(**settings)


@pytest.mark.parametrize(("tries", "code"), [(19, None), (20, "too_many_names")])
def test_taken_names_have_an_allowance_of_their_own(connect, tries, code):
    client = sign_up(connect(sign_ups_per_hour=2))
    for _ in range(tries):
        refusal(client.post("/accounts", json={"name": "player", "password": PASSWORD}), 409)
    answer = client.post("/accounts", json={"name": "other", "password": PASSWORD})
    assert (answer.status_code, answer.json().get("code")) == (429 if code else 201, code)


@pytest.mark.slow
def test_a_class_of_forty_behind_one_address_can_sign_up_and_play(connect):
    for pupil in range(40):
        client = sign_up(connect(), f"pupil {pupil}")
        assert client.post("/results", json=result(seed=pupil)).status_code == 201
