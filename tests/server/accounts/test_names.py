import pytest

from fourinarow.server.accounts.looks import looks_of
from fourinarow.server.accounts.names import checked_name
from fourinarow.server.refusal import Refusal
from tests.support.api import PASSWORD, refusal, sign_in, sign_up

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def test_recent_emoji_and_flags_make_names_that_can_sign_in(connect):
    for name in ["\U0001fa77", f"Ann {SCOTLAND}", "🇪🇸", "1\ufe0f\u20e3"]:
        assert sign_in(sign_up(connect(), name), name).json()["name"] == name


@pytest.mark.parametrize(
    "name", ["\u0301", "a \u0301", "\u200d\u0301", "\U0001d159", "a\u2800", "a" + SCOTLAND[1:]]
)
def test_what_draws_nothing_or_sits_on_nothing_is_refused(name):
    with pytest.raises(Refusal, match="invisible"):
        checked_name(name)


def test_a_look_alike_of_an_account_is_taken(connect):
    client = sign_up(sign_up(connect(), "Anna"), "BOB")
    for twin in ["\u0410nna", "\u0430nn\u0430", "\u0412\u041e\u0412", "B0B"]:
        answer = client.post("/accounts", json={"name": twin, "password": PASSWORD})
        assert "taken" in refusal(answer, 409)
    refusal(sign_in(client, "\u0410nna"), 401)


@pytest.mark.parametrize("pair", [("Ian", "Lan"), ("Zoe", "Zoë"), ("Анна", "Anna"), ("蛙", "虫")])
def test_names_that_can_be_told_apart_do_not_look_alike(pair):
    assert looks_of(pair[0]).isdisjoint(looks_of(pair[1]))


def test_nicknames_and_guests_names_pass_the_same_check(connect):
    client = connect()
    cup = client.post("/tournaments", json={"secret": "o" * 22, "name": "Cup", "format": "arena"})
    route = f"/tournaments/{cup.json()['code']}/players"
    names = ["Anna", "\u0410nna", "\U0001fa77", "\u0301"]
    bodies = [{"secret": str(n) * 22, "nickname": name} for n, name in enumerate(names)]
    assert [client.post(route, json=body).status_code for body in bodies] == [201, 409, 201, 422]
    guests = [{"secret": "s" * 22, "name": name} for name in names[2:]]
    assert [client.post("/rooms", json=body).status_code for body in guests] == [201, 422]
