import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from fourinarow.server import clock
from fourinarow.server.accounts import store
from fourinarow.server.moderation import players
from tests.support.api import PASSWORD, new_account, refused, sign_in
from tests.support.databases import contents

NEW_PASSWORD, WRONG = "five blue toads", (401, "wrong_recovery_code")


@pytest.fixture
def ann(connect):
    client = connect()
    made = new_account(client, "Ann").json()
    client.code, client.id = made["recovery_code"], made["id"]
    return client


def recover(client, code, name="Ann", password=NEW_PASSWORD):
    body = {"name": name, "recovery_code": code, "new_password": password}
    return client.post("/recovery", json=body)


def has_code(client):
    return client.get("/account/recovery-code").json()["has_code"]


def test_a_code_works_once_ends_other_sessions_and_gives_the_next(connect, ann, location):
    assert re.fullmatch(r"\d{4} \d{4} \d{4}", ann.code)
    assert ann.code.replace(" ", "") not in str(contents(location)).replace(" ", "")
    next_code = recover(phone := connect(), ann.code).json()["recovery_code"]
    assert [each.get("/session").json()["name"] for each in (ann, phone)] == [None, "Ann"]
    tried = [sign_in(connect(), "Ann", each).status_code for each in (PASSWORD, NEW_PASSWORD)]
    assert tried == [401, 200]
    assert refused(recover(phone, ann.code)) == WRONG
    assert recover(phone, next_code).is_success


@pytest.mark.parametrize("digits", ["OlZ34S67B9", "oI2345678９", "٠١٢٣٤٥٦٧٨٩"])
def test_a_code_may_be_typed_as_it_looks(connect, ann, digits):
    typed = ann.code.translate(str.maketrans("0123456789 ", f"{digits}-"))
    assert recover(connect(), f" {typed}\n", " ANN").is_success


def test_a_weak_password_does_not_use_the_code_up(connect, ann):
    assert refused(recover(connect(), ann.code, password="password")) == (422, "password_common")
    assert recover(connect(), ann.code).is_success


def test_guesses_are_limited_like_passwords_but_apart_from_them(connect, ann, wait):
    stranger = connect()
    for name in ("Ann", "nobody"):
        assert {refused(recover(stranger, "\0", name)) for _ in range(10)} == {WRONG}
        assert refused(recover(stranger, ann.code, name)) == (429, "too_many_codes")
    wait(16 * clock.MINUTE)
    assert [sign_in(stranger, "Ann", "forgot").status_code for _ in range(11)][-1] == 429
    assert recover(stranger, ann.code).is_success


def test_a_new_code_needs_the_password_and_ends_the_old_one(connect, ann):
    assert refused(ann.post("/account/recovery-code", json={"password": "guess"}))[0] == 403
    code = ann.post("/account/recovery-code", json={"password": PASSWORD}).json()["recovery_code"]
    assert refused(recover(connect(), ann.code)) == WRONG
    assert recover(connect(), code).is_success


def test_a_new_password_ends_the_code_whoever_sets_it(connect, ann, database):
    assert has_code(ann)
    ann.put("/account/password", json={"password": PASSWORD, "new_password": NEW_PASSWORD})
    assert not has_code(ann)
    assert {refused(recover(connect(), code)) for code in (ann.code, "")} == {WRONG}
    answer = ann.post("/account/recovery-code", json={"password": NEW_PASSWORD})
    with database.writing() as connection:
        players.reset_password(connection, None, ann.id, "another hash")
    assert refused(recover(connect(), answer.json()["recovery_code"])) == WRONG


def test_a_code_waits_for_a_suspension_to_end_and_follows_a_new_name(connect, ann, database):
    with database.writing() as connection:
        players.suspend(connection, None, ann.id)
        store.rename(connection, store.named(connection, "Ann"), "Bo")
    assert refused(recover(connect(), ann.code)) == (403, "account_suspended")
    with database.writing() as connection:
        players.lift_suspension(connection, None, ann.id)
    assert recover(connect(), ann.code).json()["name"] == "Bo"


def test_of_several_who_give_a_code_at_once_one_gets_in(connect, ann):
    clients = [connect() for _ in range(4)]
    with ThreadPoolExecutor(4) as threads:
        statuses = threads.map(lambda client: recover(client, ann.code).status_code, clients)
    assert sorted(statuses) == [200, 401, 401, 401]
