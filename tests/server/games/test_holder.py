"""An account holds its seats without their secrets."""

import pytest
from sqlalchemy import insert, select

from fourinarow.server import clock
from fourinarow.server.storage.tables import players, progress, room_news
from tests.support.api import PASSWORD, client_of, refused, sign_in, sign_up
from tests.support.quick_games import apply, open_game, request
from tests.support.rooms import Visitor

HOST, GUEST = ({"secret": letter * 22} for letter in "hg")


def invite(client, **body):
    return client.post("/rooms", json=body).json()["code"]


def own(client):
    return {each["code"]: each for each in client.post("/seats", json={}).json()["own"]}


def names(client, ids):
    found = client.post("/names", json={"ids": ids}).json()["names"]
    return [found[each] and found[each]["name"] for each in ids]


def test_a_host_cannot_take_the_other_seat_from_another_device(connect):
    code = invite(sign_up(connect(), "Mia"), **HOST)
    sign_in(phone := connect(), "Mia")
    assert phone.post(f"/rooms/{code}/accept").json()["accepted"] is False
    room = sign_up(connect(), "Sam").post(f"/rooms/{code}/accept").json()
    assert room["names"] == ["Mia", "Sam"]
    assert own(phone)[code]["seat"] == 0
    assert phone.post("/seats", json={"seats": [{"code": code}]}).json()["seats"][0]["seat"] == 0


def test_a_program_can_take_both_seats_with_a_secret_for_each(connect):
    code = invite(program := sign_up(connect(), "Mia"), **HOST)
    assert program.post(f"/rooms/{code}/accept", json=GUEST).json()["names"] == ["Mia", "Mia"]


def test_a_caller_with_no_secret_must_be_signed_in(connect):
    assert refused(connect().post("/rooms", json={})) == (422, "bad_field")
    asked = {"json": {"seats": [{"code": "ABC"}]}, "headers": {"Fourinarow-Account": "ab"}}
    assert refused(connect().post("/seats", **asked)) == (401, "signed_out")


def test_a_finished_room_is_listed_until_its_end_is_in_the_accounts_records(connect, database):
    code = invite(host := sign_up(connect()))
    connect().post(f"/rooms/{code}/accept", json=GUEST)
    open_game(host, code, "1212121")
    assert own(host)[code]["games"][0]["moves"] == "1212121"
    assert host.post("/seats", json={"seats": [{"code": code}]}).json()["own"] == []
    with database.writing() as connection:
        record = {"key": f"game:online:{code}:1", "at": 1007, "data": "{}", "change": 1}
        player_id = connection.scalar(select(players.c.id))
        connection.execute(insert(progress).values(player_id=player_id, **record))
    assert own(host) == {}
    apply(host, *(request(code, seat, "rematch") for seat in (0, 1)))
    assert list(own(host)) == [code]


def test_a_guests_seat_becomes_an_accounts_only_when_it_asks_and_only_once(connect):
    code = invite(connect(), **HOST, name="Guest")
    connect().post(f"/rooms/{code}/accept", json=GUEST)
    mia, sam = sign_up(connect(), "Mia"), sign_up(connect(), "Sam")
    held = {"seats": [{"code": code, **HOST}, {"code": code, **GUEST}]}
    assert [each["seat"] for each in mia.post("/seats", json=held).json()["seats"]] == [0, 1]
    assert own(mia) == {}
    assert mia.post("/account/seats", json=held).status_code == 204
    sam.post("/account/seats", json={"seats": held["seats"][:1]})
    assert (own(mia)[code]["room"]["names"], own(sam)) == (["Mia", None], {})


def test_an_accounts_id_outlasts_the_room_and_a_guests_does_not(connect, wait):
    code = invite(host := sign_up(connect(), "Mia"))
    assert host.get(f"/rooms/{code}").json()["people"] == [host.get("/session").json()["id"], None]
    people = connect().post(f"/rooms/{code}/accept", json=GUEST | {"name": "Sam"}).json()["people"]
    assert names(connect(), [*people, "0" * 25]) == ["Mia", "Sam", None]
    wait(31 * clock.DAY)
    assert names(connect(), people) == ["Mia", None]


def test_a_deleted_account_leaves_no_name_seat_invitation_or_news(connect, database):
    host = sign_up(connect(workers=2), "Mia")
    code, unanswered = invite(host, **HOST), invite(host)
    people = connect(workers=2).post(f"/rooms/{code}/accept", json=GUEST).json()["people"]
    host.request("DELETE", "/account", json={"password": PASSWORD}).raise_for_status()
    assert host.post("/names", json={"ids": people}).json()["names"] == {
        people[0]: None,
        people[1]: {"name": None, "alias": None, "guest": False},
    }
    room = host.get(f"/rooms/{code}").json()
    assert (room["people"][0], room["result"]["by"]) == (None, "aborted")
    assert host.get(f"/rooms/{unanswered}").status_code == 404
    assert host.post("/seats", json={"seats": [{"code": code, **HOST}]}).json()["seats"] == [
        {"code": code, "seat": None, "room": None, "games": []}
    ]
    with database.reading() as connection:
        assert connection.execute(select(room_news)).all() == []


@pytest.mark.parametrize("as_a_page", [False, True])
def test_a_socket_is_seated_by_the_account_that_it_chooses(server, as_a_page):
    client = client_of(server)
    client.headers.update({"Fourinarow-Account": "none"} if as_a_page else {})
    body = {"name": f"socket {as_a_page}", "password": PASSWORD}
    account = client.post("/accounts", json=body).json()["id"]
    client.headers.update({"Fourinarow-Account": account} if as_a_page else {})
    code = invite(client)
    cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in client.cookies.items())}

    def seat(chosen):
        visitor = Visitor(server, code, account=chosen, additional_headers=cookies)
        visitor.socket.close()
        return visitor.first["seat"]

    assert [seat(account if as_a_page else None), seat("none"), seat("ab")] == [0, None, None]
