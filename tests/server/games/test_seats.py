import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from fourinarow.server import clock
from fourinarow.server.storage.housekeeping import sweep
from tests.support.api import PASSWORD, refusal, sign_up
from tests.support.quick_games import apply, open_game, request

HOST, GUEST = ({"secret": letter * 22} for letter in "hg")


def test_only_the_first_to_accept_takes_the_seat(connect):
    host = sign_up(connect(), "<b>host")
    invitation = host.post("/rooms", json=HOST).json()
    route = f"/rooms/{invitation['code']}"
    assert connect().get(invitation["link"]).status_code == 200  # as a link preview would
    assert host.post(f"{route}/accept", json=HOST).json()["accepted"] is False

    claims = [{"secret": str(n) * 22} for n in range(8)]
    with ThreadPoolExecutor(8) as threads:
        statuses = list(
            threads.map(lambda c: connect().post(f"{route}/accept", json=c).status_code, claims)
        )
    assert sorted(statuses) == [200] + [409] * 7
    again = connect().post(f"{route}/accept", json=claims[statuses.index(200)])
    assert again.json()["names"] == ["<b>host", None]
    assert "hash" not in again.text

    host.request("DELETE", "/account", json={"password": PASSWORD})
    typed = f"{route[:11]}-{route[11:]}".lower()
    assert connect().get(typed).json()["names"] == [None, None]


def test_an_idle_room_expires_and_says_so(connect, database, wait):
    route = f"/rooms/{connect().post('/rooms', json=HOST).json()['code']}"
    wait(29 * clock.DAY)
    sweep(database)
    assert connect().get(f"{route}/qr.svg").text.startswith("<?xml")
    wait(2 * clock.DAY)
    assert "expired after 30 days" in refusal(connect().get(route), 404)


def test_guessing_codes_is_stopped_but_a_seat_still_works(connect):
    client = connect(code_guesses=2)
    route = f"/rooms/{client.post('/rooms', json=HOST).json()['code']}"
    statuses = [client.get(each).status_code for each in ("/rooms/a", "/rooms/%00", route)]
    assert statuses == [404, 404, 429]
    refusal(client.post(f"{route}/accept", json=GUEST), 429)
    assert client.post(f"{route}/accept", json=HOST).status_code == 200


def test_rooms_are_limited_for_an_address_and_in_all(connect):
    addresses = ["192.0.2.1", "192.0.2.1", "192.0.2.2", "192.0.2.3"]
    answers = [
        connect(each, rooms=2, rooms_per_hour=1).post("/rooms", json=HOST) for each in addresses
    ]
    assert [answer.status_code for answer in answers] == [201, 429, 201, 503]


def test_a_guest_plays_under_a_checked_name_and_an_accounts_name_wins(connect):
    assert connect().post("/rooms", json=HOST | {"name": "a\0"}).json()["code"] == "name_invisible"
    code = connect().post("/rooms", json=HOST | {"name": " Mia  B "}).json()["code"]
    guest = sign_up(connect(), "account")
    room = guest.post(f"/rooms/{code}/accept", json=GUEST | {"name": "profile"}).json()
    assert room["names"] == ["Mia B", "account"]
    guest.request("DELETE", "/account", json={"password": PASSWORD})
    assert connect().get(f"/rooms/{code}").json()["names"] == ["Mia B", None]


@pytest.mark.parametrize(
    "wrong", [{"seconds": 4}, {"seconds": 10**12}, {"seconds": 60, "increment": -1}, {}]
)
def test_a_clock_out_of_range_is_refused(connect, wrong):
    assert "clock" in refusal(connect().post("/rooms", json=HOST | {"clock": wrong}), 422)


def test_a_seat_lists_its_finished_games_and_a_wrong_secret_learns_nothing(connect):
    client, secrets = connect(), [HOST["secret"], GUEST["secret"]]
    code = client.post("/rooms", json=HOST).json()["code"]
    client.post(f"/rooms/{code}/accept", json=GUEST)
    open_game(client, code, "1212121")
    apply(client, *(request(code, seat, "rematch") for seat in (0, 1)))
    held = [(code, secrets[1]), (code, "x" * 22), ("NOSUCH\0", secrets[0])]
    asked = {"seats": [{"code": each, "secret": secret} for each, secret in held]}
    mine, *others = client.post("/seats", json=asked).json()["seats"]
    assert (mine["seat"], mine["room"]["game"]) == (1, 2)
    [game] = mine["games"]
    assert (game["moves"], game["result"]) == ("1212121", {"winner": 0, "by": "four"})
    assert [(each["seat"], each["room"], each["games"]) for each in others] == [
        (None, None, [])
    ] * 2


@pytest.mark.parametrize("public_url", ["", "https://four.test/games"])
def test_an_invitation_has_a_preview_that_names_nobody_and_takes_no_seat(connect, public_url):
    client = connect(public_url=public_url)
    code = client.post("/rooms", json=HOST | {"name": "Zebedee"}).json()["code"]
    page = client.get(f"http://testserver/online/?room={code}").text
    tags = dict(re.findall('property="og:(.*?)" content="(.*?)"', page))
    site, _, picture = tags["image"].partition("/static/")
    assert (site, tags["title"]) == (
        public_url or "http://testserver",
        "Play Four in a Row with me",
    )
    assert client.get(f"http://testserver/static/{picture}").headers["content-type"] == "image/png"
    assert "Zebedee" not in page
    assert client.get(f"/rooms/{code}").json()["accepted"] is False


@pytest.mark.parametrize("typed", ["Anna", "\u0410nna", "Nobody's name"])
def test_a_typed_name_is_shown_as_a_guests_whether_or_not_an_account_has_it(connect, typed):
    guest = {"secret": "g" * 22, "name": typed}
    earlier = connect().post("/rooms", json=guest).json()["code"]
    anna = sign_up(connect(), "Anna")
    later = connect().post("/rooms", json=guest).json()["code"]
    for code in (earlier, later):
        room = anna.post(f"/rooms/{code}/accept").json()
        assert (room["names"], room["guests"]) == ([typed, "Anna"], [True, False])
        told = anna.post("/names", json={"ids": room["people"]}).json()["names"]
        assert [told[each]["guest"] for each in room["people"]] == [True, False]
