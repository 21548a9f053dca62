from sqlalchemy import event

from fourinarow.server import clock
from tests.support.api import PASSWORD, sign_in, sign_up
from tests.support.games import result

NOBODY = {"Fourinarow-Account": "none"}


def add(client, name):
    body = {"name": name, "password": PASSWORD}
    return client.post("/accounts", json=body, headers=NOBODY).json()["id"]


def roll_call(client, *ids, headers=NOBODY):
    answer = client.post("/sessions", json={"ids": ids}, headers=headers)
    return answer.raise_for_status().json()["accounts"]


def states(client, *ids, **options):
    return [(each["name"], each["state"]) for each in roll_call(client, *ids, **options)]


def test_each_account_is_in_out_deleted_or_unknown(connect):
    tablet = connect()
    ann, ben, cy = (add(tablet, name) for name in ("ann", "ben", "cy"))
    tablet.post("/results", json=result(), headers={"Fourinarow-Account": ann})
    tablet.delete("/session", headers={"Fourinarow-Account": ben})
    body = {"password": PASSWORD}
    tablet.request("DELETE", "/account", json=body, headers={"Fourinarow-Account": cy})
    first, *rest = roll_call(tablet, ann, ben, cy, "0")
    assert (first["state"], first["points"], "created_at" in first) == ("in", 10, True)
    assert rest == [
        {"id": ben, "name": "ben", "state": "out", "moderator": False, "class_id": None},
        {"id": cy, "name": None, "state": "deleted", "moderator": False, "class_id": None},
        {"id": "0", "name": None, "state": "unknown", "moderator": False, "class_id": None},
    ]


def test_a_device_that_lost_its_storage_finds_its_live_accounts(connect, wait):
    tablet = connect(origin="https://testserver")
    add(tablet, "ann")
    wait(20 * clock.DAY)
    add(tablet, "ben")
    assert states(tablet) == [("ann", "in"), ("ben", "in")]
    wait(11 * clock.DAY)
    assert states(tablet) == [("ben", "in")]


def test_a_token_under_another_accounts_name_signs_nobody_in(connect):
    tablet = connect()
    ann, ben = add(tablet, "ann"), add(tablet, "ben")
    headers = {"cookie": f"4r{ann}={tablet.cookies[f'4r{ben}']}"}
    assert states(connect(), ann, headers=headers) == [("ann", "out")]


def test_the_default_cookie_moves_to_its_accounts_own_only_for_a_caller_with_the_header(connect):
    client = sign_up(connect(), "old")
    own = {"Fourinarow-Account": client.get("/session").json()["id"]}
    assert states(client, headers={}) == [("old", "in")]
    assert client.get("/session", headers=own).json()["name"] is None
    for _ in range(2):
        assert states(client) == [("old", "in")]
        assert set(client.cookies) == {f"4r{own['Fourinarow-Account']}", "fourinarow-device"}
        assert client.get("/session", headers=own).json()["name"] == "old"
        sign_in(client, "old")


def test_many_accounts_take_as_few_queries_as_one(connect):
    def queries_for(*ids):
        queries.clear()
        roll_call(tablet, *ids)
        return len(queries)

    tablet, queries = connect(), []
    event.listen(tablet.app.state.database.engine, "after_execute", lambda *_: queries.append(1))
    few = queries_for(add(tablet, "ann"), "0")
    ids = [add(tablet, name) for name in ("ben", "cy")]
    assert queries_for(*ids, *(f"{n:020}" for n in range(198))) == few
