import pytest
from sqlalchemy import func, select

from fourinarow.server import clock
from fourinarow.server.accounts.passwords import hash_password
from fourinarow.server.storage import tables
from fourinarow.server.storage.housekeeping import sweep
from tests.support.api import PASSWORD, refusal, sign_in, sign_up
from tests.support.games import result


def signed_in_as(client):
    return client.get("/session").json()["name"]


def test_a_player_signs_up_out_and_in_again(connect):
    client = sign_up(connect(), "Zoë")
    stolen = connect()
    stolen.cookies = client.cookies
    assert signed_in_as(stolen) == "Zoë"
    client.delete("/session")
    assert signed_in_as(client) is signed_in_as(stolen) is None
    assert sign_in(client, "ZOË").json().items() >= {"name": "Zoë", "points": 0}.items()


def test_a_wrong_name_and_a_wrong_password_get_the_same_answer(connect):
    client = sign_up(connect())
    answers = {refusal(sign_in(client, name, "wrong"), 401) for name in ("player", "x", "\0")}
    assert len(answers) == 1


def test_names_are_unique_whatever_their_case_or_unicode_form(connect):
    client = connect()
    for name, twin in [
        ("Zoë", "ZOE\u0308"),
        ("straße", "STRASSE"),
        ("abc", "ａｂｃ"),
        ("a b", " a\u00a0 b "),
        ("xy", "x\u200dy"),
    ]:
        sign_up(client, name)
        answer = client.post("/accounts", json={"name": twin, "password": PASSWORD})
        assert "taken" in refusal(answer, 409)


def test_names_may_be_in_any_script(connect):
    for name in ["蛙", "лягушка", "می\u200cخواهم", "मेंढक", "<b>'\"; --", "🐸"]:
        assert signed_in_as(sign_up(connect(), name)) == name


def test_bad_names_and_passwords_are_refused_with_the_cause(connect):
    client = connect()
    for name, password, cause in [
        (" ", PASSWORD, "from 1 to 32"),
        ("x" * 33, PASSWORD, "from 1 to 32"),
        ("a\x1b[2J", PASSWORD, "control"),
        ("a\u202eb", PASSWORD, "invisible"),
        ("\u3164", PASSWORD, "invisible"),
        ("fine", "short", "from 8"),
        ("fine", "Password1", "too common"),
        ("fine", 12345678, "'password'"),
    ]:
        answer = client.post("/accounts", json={"name": name, "password": password})
        assert cause in refusal(answer, 422)


@pytest.mark.parametrize("body", [b"{", b"[]", b'{"name":"\\ud800","password":"\\ud800 long one"}'])
def test_a_malformed_body_is_refused_in_a_sentence(connect, body):
    answer = connect().post("/accounts", content=body, headers={"content-type": "application/json"})
    assert refusal(answer, 422).endswith(".")


def test_secrets_are_stored_only_as_hashes(connect, database):
    client = sign_up(connect())
    with database.reading() as connection:
        assert connection.scalar(select(tables.players.c.password_hash)).startswith("$argon2id$")
        assert client.cookies["fourinarow"] not in connection.scalar(select(tables.sessions))


def test_a_password_is_hashed_at_the_cost_that_owasp_asks_for(monkeypatch):
    monkeypatch.undo()
    assert hash_password(PASSWORD).startswith("$argon2id$v=19$m=19456,t=2,p=1$")


def test_a_session_expires_and_is_swept_away(connect, database, wait):
    client = sign_up(connect())
    wait(31 * clock.DAY)
    assert signed_in_as(client) is None
    sweep(database)
    with database.reading() as connection:
        assert connection.scalar(select(func.count()).select_from(tables.sessions)) == 0


def test_a_password_change_ends_every_other_session(connect):
    here, elsewhere = sign_up(connect()), connect()
    sign_in(elsewhere)
    change = {"password": "wrong", "new_password": "five blue toads"}
    refusal(here.put("/account/password", json=change), 403)
    assert here.put("/account/password", json=change | {"password": PASSWORD}).status_code == 204
    assert (signed_in_as(here), signed_in_as(elsewhere)) == ("player", None)
    refusal(sign_in(elsewhere), 401)
    assert sign_in(elsewhere, password="five blue toads").is_success


def test_a_player_downloads_their_data_and_deletes_all_of_it(connect, database):
    client = sign_up(connect())
    client.post("/results", json=result())
    records = {"lesson:forks": {"at": 1, "data": True}}
    client.post("/account/progress", json={"since": 0, "records": records, "device": "a"})
    data = client.get("/account/data").json()
    assert list(data["progress"]) == ["game:easy:1", "lesson:forks"]
    assert (data["name"], data["points"]) == ("player", 10)
    assert [game["moves"] for game in data["games"]] == [result()["moves"]]

    refusal(client.request("DELETE", "/account", json={"password": "wrong"}), 403)
    assert client.request("DELETE", "/account", json={"password": PASSWORD}).status_code == 204
    sweep(database)
    with database.reading() as connection:
        impersonal = {"counters", tables.tombstones.name, "downtime", "heartbeats", "key_mark"}
        for table in (
            each for each in tables.metadata.sorted_tables if each.name not in impersonal
        ):
            assert connection.execute(select(table)).all() == [], table
        assert connection.execute(select(tables.tombstones)).all() == [(data["id"],)]
