"""No password is taken where others on a network could read it."""

import pytest

from fourinarow.server.moderation.players import set_moderator
from tests.support.api import PASSWORD, new_account, refused, sign_in, sign_up, unlock
from tests.support.classes import make_class

HERE, THERE, PROXY = "127.0.0.1", "192.0.2.1", "192.0.2.200"
LOCAL, SITE = "http://localhost:4004", "http://four.test"
HTTP = {"x-forwarded-for": THERE, "x-forwarded-proto": "http"}
HTTPS = HTTP | {"x-forwarded-proto": "https"}
PUBLIC = {"public_url": "https://four.test"}


@pytest.mark.parametrize(
    ("peer", "origin", "headers", "settings", "is_taken"),
    [
        (HERE, LOCAL, {"origin": LOCAL}, {}, True),
        (HERE, LOCAL, {}, {"trusted_proxies": HERE} | PUBLIC, True),
        ("::ffff:127.0.0.1", "http://[::1]", {}, {}, True),
        (THERE, "https://four.test", {}, {}, True),
        (THERE, SITE, {}, {"allow_plain_http": True}, True),
        (THERE, SITE, {}, {}, False),
        (THERE, SITE, {}, PUBLIC, False),
        (THERE, SITE, HTTPS, {}, False),
        (THERE, LOCAL, {"x-forwarded-for": HERE}, {}, False),
        # A proxy on this machine
        (HERE, SITE, HTTPS, {}, True),
        (HERE, SITE, HTTPS, {"trusted_proxies": HERE}, True),
        (HERE, SITE, {"forwarded": f"for={THERE};proto=https"}, {}, True),
        (HERE, SITE, {}, PUBLIC, True),
        (HERE, SITE, HTTP, PUBLIC, False),
        (HERE, SITE, {"origin": SITE}, PUBLIC, False),
        (HERE, SITE, {}, {}, False),
        (HERE, LOCAL, HTTP, {}, False),
        (HERE, LOCAL, HTTP, {"trusted_proxies": HERE}, False),
        (HERE, LOCAL, {"forwarded": 'for="[2001:db8::1]:80"'}, {}, False),
        (HERE, LOCAL, {"x-real-ip": THERE}, {}, False),
        (HERE, LOCAL, {"referer": f"{SITE}/account/"}, {}, False),
        (HERE, LOCAL, HTTP | {"x-forwarded-for": HERE}, {}, True),
        # A proxy on another
        (PROXY, SITE, HTTPS, {"trusted_proxies": PROXY}, True),
        (PROXY, SITE, {"x-forwarded-for": THERE}, {"trusted_proxies": PROXY} | PUBLIC, True),
        (PROXY, SITE, HTTP, {"trusted_proxies": PROXY} | PUBLIC, False),
    ],
)
def test_a_password_is_taken_only_over_https_or_from_this_machine(
    connect, peer, origin, headers, settings, is_taken
):
    client = connect(peer, origin, **{"allow_plain_http": False} | settings)
    client.headers.update(headers)
    assert client.get("/sign-up").json()["takes_passwords"] is is_taken
    assert new_account(client, "Ann").status_code == (201 if is_taken else 403)


def test_every_route_with_a_password_refuses_while_sign_ins_and_guests_go_on(connect, database):
    before, client = sign_up(connect()), connect(allow_plain_http=False)
    account = before.get("/session").json()["id"]
    with database.writing() as connection:
        set_moderator(connection, account, True)
    client.cookies = before.cookies
    assert refused(client.get("/moderation/log")) == (403, "plain_http")
    client.headers = unlock(before).headers

    description = client.get("/openapi.json").json()
    secret_models = [
        f"/{name}'"
        for name, model in description["components"]["schemas"].items()
        if {"password", "recovery_code"} & set(model.get("properties", ()))
    ]
    body = dict.fromkeys(("password", "new_password", "recovery_code"), PASSWORD) | {"name": "Bo"}
    ids = {"player": account, "code": make_class(before)["code"]}
    answers = [
        client.request(method, path.removeprefix("/api/v1").format(**ids), json=body)
        for path, methods in description["paths"].items()
        for method, route in methods.items()
        if any(model in str(route) for model in secret_models)
    ]
    assert len(answers) >= 8
    assert {refused(answer) for answer in answers} == {(403, "plain_http")}
    assert client.get("/session").json()["name"] == "player"
    assert connect(allow_plain_http=False).post("/rooms", json={"secret": "s" * 22}).is_success
    assert sign_in(connect()).is_success
