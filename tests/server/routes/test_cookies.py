"""Several accounts on one device, chosen by the Fourinarow-Account header."""

import re

import pytest

from fourinarow.server import clock
from tests.support.api import PASSWORD, refusal, sign_in, sign_up
from tests.support.games import result


def choosing(account_id):
    return {"Fourinarow-Account": account_id}


def add(client, name):
    body = {"name": name, "password": PASSWORD}
    return client.post("/accounts", json=body, headers=choosing("none")).json()["id"]


def session(client, account_id=None):
    return client.get("/session", headers={} if account_id is None else choosing(account_id)).json()


def names(client, *ids):
    return [session(client, each)["name"] for each in ids]


def delete(client, account_id):
    body = {"password": PASSWORD}
    return client.request("DELETE", "/account", json=body, headers=choosing(account_id))


@pytest.fixture(params=["http", "https"])
def tablet(request, connect):
    return connect(origin=f"{request.param}://testserver")


def test_points_reach_the_account_that_the_header_names(tablet):
    sign_up(tablet, "old")
    ann, ben = add(tablet, "ann"), add(tablet, "ben")
    tablet.post("/results", json=result("expert"), headers=choosing(ann))
    tablet.post("/results", json=result("easy"), headers=choosing(ben))
    assert [session(tablet, each)["points"] for each in (ann, ben, None)] == [100, 10, 0]
    assert names(tablet, ann, ben, None) == ["ann", "ben", "old"]
    assert sign_in(tablet, "ann", headers=choosing(ben)).json() == session(tablet, ann)
    assert names(tablet, ann, ben, None) == ["ann", "ben", "old"]


def test_a_guest_or_an_unknown_id_never_gets_anybodys_session(tablet):
    sign_up(tablet)
    guest = {"name": None, "points": 0, "id": None, "created_at": None, "deleted": False}
    guest |= {"moderator": False, "class_id": None}
    for value in ("none", "", "0" * 20, "a; Path=/", "f" * 999):
        assert session(tablet, value) == guest
        refusal(tablet.post("/results", json=result(), headers=choosing(value)), 401)
        assert tablet.delete("/session", headers=choosing(value)).status_code == 204
    assert names(tablet, None) == ["player"]


def test_a_token_under_another_accounts_name_is_nobody(connect):
    client = connect()
    ann, ben = add(client, "ann"), add(client, "ben")
    headers = choosing(ann) | {"cookie": f"4r{ann}={client.cookies[f'4r{ben}']}"}
    assert connect().get("/session", headers=headers).json()["name"] is None


def test_signing_out_ends_only_the_chosen_session(tablet, connect):
    old, ann = session(sign_up(tablet, "old"))["id"], add(tablet, "ann")
    sign_in(tablet, "old", headers=choosing(ann))
    copy = connect(origin=f"{tablet.base_url.scheme}://testserver")
    copy.cookies = tablet.cookies
    tablet.delete("/session", headers=choosing(old))
    assert names(copy, old, ann, None) == [None, "ann", "old"]
    assert len(tablet.cookies) == 3, "two sessions and the device"


def test_a_new_password_renews_only_that_accounts_cookie(tablet):
    old, ann = add(tablet, "old"), add(tablet, "ann")
    sign_in(tablet, "old")
    change = {"password": PASSWORD, "new_password": "five blue toads"}
    tablet.put("/account/password", json=change, headers=choosing(ann))
    assert names(tablet, old, ann, None) == ["old", "ann", "old"]
    tablet.put("/account/password", json=change, headers=choosing(old))
    assert names(tablet, old, ann, None) == ["old", "ann", None]


def test_a_deleted_account_is_told_from_an_expired_one_and_from_its_namesake(tablet, connect, wait):
    old, ann = add(tablet, "old"), add(tablet, "ann")
    phone = connect()
    sign_in(phone, "old", headers=choosing(old))
    assert delete(tablet, old).status_code == 204
    assert (len(tablet.cookies), names(tablet, ann)) == (2, ["ann"])
    assert add(phone, "old") != old
    assert (session(phone, old)["name"], session(phone, old)["deleted"]) == (None, True)
    wait(31 * clock.DAY)
    assert (session(tablet, ann)["name"], session(tablet, ann)["deleted"]) == (None, False)


def test_an_accounts_cookie_is_guarded_and_as_narrow_as_its_prefix_allows(connect):
    ann = add(connect(), "ann")
    for client, name, rest in [
        (connect(), "4r", "Path=/api/v1; SameSite=lax"),
        (connect(public_url="http://testserver/four"), "4r", "Path=/four/api/v1; SameSite=lax"),
        (connect(origin="https://testserver"), "__Host-4r", "Path=/; SameSite=lax; Secure"),
    ]:
        answer = sign_in(client, "ann", headers=choosing("none"))
        cookie, device = answer.headers.get_list("set-cookie")
        assert re.fullmatch(rf"\S+-device=[\w-]{{22}}; HttpOnly; Max-Age=\d+; {rest}", device)
        assert re.fullmatch(rf"{name}{ann}=[\w-]{{22}}; HttpOnly; Max-Age=\d+; {rest}", cookie)


def test_the_header_does_not_let_another_site_write(tablet):
    ann = add(tablet, "ann")
    refusal(tablet.delete("/session", headers=choosing(ann) | {"origin": "http://other.test"}), 403)
    assert names(tablet, ann) == ["ann"]


@pytest.mark.integration
def test_forty_accounts_share_a_device(connect):
    client, pupils = connect(), [f"tablet pupil {number}" for number in range(40)]
    ids = [add(client, name) for name in pupils]
    assert names(client, *ids) == pupils
    assert 1500 < len(client.get("/session").request.headers["cookie"]) < 2100


def test_the_cookie_is_guarded_and_secure_over_https(connect):
    sign_up(connect())
    plain = sign_in(connect()).headers["set-cookie"]
    assert "HttpOnly" in plain
    assert "SameSite=lax" in plain
    assert "Secure" not in plain
    secure = sign_in(connect(origin="https://testserver")).headers["set-cookie"]
    assert secure.startswith("__Host-")
    assert "Secure" in secure
