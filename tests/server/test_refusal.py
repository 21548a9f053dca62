import ast
import secrets
import string
from pathlib import Path

import pytest

from fourinarow.locales import Plural
from fourinarow.locales.refusals import CAVEATS, REFUSALS
from fourinarow.server import app
from fourinarow.server.refusal import MESSAGES, PROGRAM_ERRORS, from_now

MANUAL = Path(__file__).parents[2] / "docs/program/api.md"


def raised():
    """Each code in the server's source, with the names of the values that go with it."""
    for file in Path(app.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            name = isinstance(call, ast.Call) and getattr(call.func, "id", None)
            if name == "Limit":
                yield call.args[-1].value, {"wait"}
            elif name == "Refusal" and isinstance(call.args[1], ast.Constant):
                yield call.args[1].value, {keyword.arg for keyword in call.keywords}


def test_the_codes_that_are_raised_are_those_that_have_words():
    assert {code for code, _ in raised()} == set(MESSAGES)
    assert REFUSALS.keys().isdisjoint(PROGRAM_ERRORS)


def test_every_refusal_gives_the_values_that_its_words_need():
    for code, given in raised():
        message = MESSAGES[code]
        words = "{count}" + "".join(message) if isinstance(message, Plural) else message
        needed = {name for _, name, _, _ in string.Formatter().parse(words) if name}
        assert needed <= given, code
        assert code in PROGRAM_ERRORS or "cause" not in needed, "a page cannot translate a cause"


@pytest.mark.parametrize("codes", [MESSAGES, CAVEATS])
def test_every_code_is_documented(codes):
    manual = MANUAL.read_text(encoding="utf-8")
    assert [code for code in codes if f"`{code}`" not in manual] == []


def test_the_frameworks_own_errors_have_codes(connect):
    client, as_json = connect(), {"content-type": "application/json"}
    answers = {
        (404, "unknown_route"): client.get("/nowhere"),
        (405, "method_not_allowed"): client.patch("/session"),
        (413, "body_too_large"): client.post("/session", json={"name": "x" * 9000}),
        (400, "bad_request"): client.post("/session", content=b'"\xff"', headers=as_json),
        (422, "body_not_json"): client.post("/session", content="{", headers=as_json),
        (422, "bad_field"): client.post("/session", json={"password": ""}),
    }
    assert [(each.status_code, each.json()["code"]) for each in answers.values()] == list(answers)
    assert answers[422, "bad_field"].json()["values"] == {"field": "name"}


def test_a_limit_gives_its_wait_in_seconds_and_in_words(connect):
    answer = connect(rooms_per_hour=0).post("/rooms", json={"secret": secrets.token_hex(16)})
    assert answer.headers["retry-after"] == "3600"
    assert answer.json() == {
        "code": "too_many_rooms",
        "values": {"wait": 3600},
        "detail": "Too many games have been started from this address. Try again in 60 minutes.",
    }


def test_a_wait_is_never_rounded_down():
    waits = [from_now(seconds) for seconds in (1, 61, 3601, 86400)]
    assert waits == ["in 1 minute", "in 2 minutes", "in 2 hours", "in 24 hours"]


def test_an_invitations_caveat_has_a_code(connect):
    client = connect(origin="http://localhost")
    invitation = client.post("/rooms", json={"secret": secrets.token_hex(16)}).json()
    assert invitation["caveat_code"] == "only_this_computer"
