"""A sign-in lasts while it is used."""

from sqlalchemy.exc import OperationalError

from fourinarow.server import clock
from fourinarow.server.accounts import sessions
from tests.server.routes.test_cookies import add, choosing, names
from tests.support.api import sign_up


def test_a_player_who_keeps_coming_stays_signed_in_and_one_who_does_not_is_signed_out(
    connect, wait
):
    tablet = connect()
    ann, ben = add(tablet, "ann"), add(tablet, "ben")
    for _ in range(3):
        wait(20 * clock.DAY)
        tablet.post("/sessions", json={"ids": [ann, ben]}, headers=choosing("none"))
        answer = tablet.post(
            "/account/progress", json={"since": 0, "records": {}}, headers=choosing(ann)
        )
        renewed = answer.raise_for_status().headers.get_list("set-cookie")[0]
        assert renewed.startswith(f"4r{ann}=")
        assert f"Max-Age={30 * clock.DAY};" in renewed
    assert names(tablet, ann, ben) == ["ann", None]
    wait(30 * clock.DAY)
    assert names(tablet, ann) == [None]


def test_a_day_of_use_writes_twice(connect, wait):
    client, renewals = sign_up(connect()), 0
    for _ in range(24):
        wait(clock.HOUR)
        renewals += "set-cookie" in client.get("/session").headers
    assert renewals == 2


def test_a_refusal_carries_the_renewed_cookie_too(connect, wait):
    client = sign_up(connect())
    wait(clock.DAY)
    answer = client.get("/moderation/log")
    assert (answer.status_code, "fourinarow" in answer.cookies) == (403, True)


def test_signing_out_is_not_undone_by_a_renewal(connect, wait):
    client = sign_up(connect())
    wait(clock.DAY)
    client.delete("/session")
    assert list(client.cookies) == ["fourinarow-device"]


def test_a_session_that_cannot_be_renewed_still_reads(connect, wait, monkeypatch):
    def fail(*_):
        raise OperationalError("", None, OSError("the disk is full"))

    client = sign_up(connect())
    wait(clock.DAY)
    monkeypatch.setattr(sessions, "renew", fail)
    assert client.get("/session").json()["name"] == "player"
