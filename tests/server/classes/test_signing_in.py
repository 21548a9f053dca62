"""Pictures and cards, and what wrong pictures cost."""

import pytest

from fourinarow.server.classes import signing_in
from fourinarow.server.routes import context
from tests.support.api import refused, sign_in
from tests.support.classes import NAMES, pupil_called, sign_pupil_in, tap_pictures

pytestmark = pytest.mark.usefixtures("still_clock")
WRONG = ["fox"] * 3


def guess(client, the_class, name="Amy"):
    return tap_pictures(client, the_class, name, WRONG).status_code


def scan(client, the_class, name="Amy"):
    token = pupil_called(the_class, name)["card"].partition("#card=")[2]
    return client.post(f"/classes/{the_class['code']}/session", json={"card": token})


@pytest.fixture
def small_allowances(monkeypatch):
    monkeypatch.setattr(signing_in, "WRONG_FOR_A_PUPIL", 2)
    monkeypatch.setattr(signing_in, "WRONG_FOR_A_CLASS", 3)


def test_pictures_work_over_plain_http_on_a_site_that_takes_no_accounts(connect, the_class):
    tablet = connect(allow_plain_http=False, sign_up="closed")
    backwards = pupil_called(the_class, "Amy")["pictures"][::-1]
    assert refused(tap_pictures(tablet, the_class, "Amy", backwards)) == (401, "wrong_pictures")
    assert sign_pupil_in(tablet, the_class).get("/session").json()["name"] == "Amy"


def test_wrong_pictures_slow_down_that_device_alone(connect, the_class, wait):
    tablet, waits = connect(), []
    assert [guess(tablet, the_class) for _ in range(5)] == [401] * 5
    for _ in range(7):
        waits.append(tap_pictures(tablet, the_class, "Amy").json()["values"]["wait"])
        wait(waits[-1])
        sign_pupil_in(tablet, the_class, "Ben")  # A guesser's own pictures do not end the count.
        assert guess(tablet, the_class) == 401
    assert waits == [5, 10, 20, 40, 80, 120, 120]
    sign_pupil_in(connect(), the_class, "Amy")
    assert scan(tablet, the_class).json()["name"] == "Amy"
    wait(15 * 60)
    assert [guess(tablet, the_class) for _ in range(2)] == [401] * 2


def test_dropping_cookies_gains_little_and_spares_the_classs_tablets(
    connect, the_class, ben, small_allowances
):
    tries = [guess(connect(), the_class, name) for name in ("Amy", "Amy", "Amy", "Ben", "Cara")]
    assert tries == [401, 401, 429, 401, 429]
    assert scan(connect(), the_class).is_success
    sign_pupil_in(ben, the_class, "Amy")
    sign_pupil_in(connect("192.0.2.2"), the_class, "Amy")


def test_nor_does_a_pupil_gain_much_by_making_many_known_devices(
    connect, the_class, small_allowances
):
    tries = [guess(sign_pupil_in(connect(), the_class, "Ben"), the_class) for _ in range(7)]
    assert tries == [401] * 6 + [429]


def test_right_pictures_count_against_nothing(connect, the_class, small_allowances):
    for name in NAMES * 2:
        sign_pupil_in(connect(code_guesses=1), the_class, name)


def test_new_pictures_end_the_old_ones_the_card_and_the_sessions(connect, teacher, the_class, amy):
    hers = f"/classes/{the_class['code']}/pupils/{pupil_called(the_class, 'Amy')['id']}"
    renewed = teacher.post(f"{hers}/pictures").json()
    assert refused(amy.get("/account/class")) == (401, "signed_out")
    assert refused(tap_pictures(amy, the_class, "Amy")) == (401, "wrong_pictures")
    assert refused(scan(amy, the_class)) == (401, "wrong_card")
    assert scan(amy, renewed).json()["pictures"] == pupil_called(renewed, "Amy")["pictures"]


def test_wrong_codes_are_limited_except_for_those_who_belong(connect, the_class):
    tablet, stranger, teacher = (connect(code_guesses=2) for _ in range(3))
    sign_pupil_in(tablet, the_class)
    sign_in(teacher, "Teacher")
    assert [stranger.get(f"/{kind}/WRONG").status_code for kind in ("classes", "rooms")] == [
        404
    ] * 2
    page = f"/classes/{the_class['code']}"
    assert [each.get(page).status_code for each in (stranger, tablet, teacher)] == [429, 200, 200]
    assert tap_pictures(stranger, the_class, "Ben").status_code == 429
    assert scan(stranger, the_class).is_success


def test_a_crowded_tablet_loses_the_oldest_pupils_cookie(connect, the_class, monkeypatch, wait):
    monkeypatch.setattr(context, "MOST_COOKIES", 3)
    tablet = connect()
    tablet.headers["Fourinarow-Account"] = "none"
    sign_in(tablet, "Teacher")
    for name in NAMES:
        wait(1)
        sign_pupil_in(tablet, the_class, name)
    accounts = tablet.post("/sessions", json={"ids": []}).json()["accounts"]
    assert {each["name"] for each in accounts} == {"Teacher", "Cara", "Dev"}
