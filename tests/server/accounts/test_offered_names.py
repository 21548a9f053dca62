import re

import pytest

from fourinarow.content.pictures import PICTURES
from fourinarow.server.accounts import aliases
from fourinarow.server.accounts.rules import Rules, store_rules
from tests.support.api import sign_up

ANIMALS = list(PICTURES.values())


def offer(client, **query):
    return client.get("/sign-up/name", params=query).json()["name"]


def refuse(client, words):
    rules, state = Rules(sign_up="open", refused_words=",".join(words)), client.app.state
    with state.database.writing() as connection:
        store_rules(connection, state.settings, rules)


def test_an_offered_name_is_free_and_allowed_however_few_are(connect, monkeypatch):
    monkeypatch.setattr(aliases, "DIGITS", "2")
    client = connect()
    refuse(client, set(ANIMALS) - {"Fox"})
    for expected in ("Fox 222", "Fox 2222"):
        assert offer(client) == expected
        sign_up(client, expected)
    refuse(client, ANIMALS)
    assert offer(client) is None


@pytest.mark.parametrize(
    ("language", "form"),
    [("uk", r"[\u0400-\u04ff’]+ \d{3}"), ("ja", r"[^ -~]+\d{3}"), ("\0-x", r"[A-Za-z]+ \d{3}")],
)
def test_a_name_is_offered_in_the_players_language_or_else_in_english(connect, language, form):
    name = offer(connect(), language=language)
    assert re.fullmatch(form, name)
    sign_up(connect(), name)
