import json

import pytest

from fourinarow.server.games import store
from fourinarow.server.games.public import snapshot
from fourinarow.server.realtime.viewers import RoomViewers
from tests.support.api import sign_up
from tests.support.quick_games import apply, lose, new_secret, pair, request, room_of, seek

pytestmark = pytest.mark.usefixtures("still_clock")

NAME = "Emma Novak 4B"


def everything_told(client, code, seat):
    room = room_of(client, code)
    with client.app.state.database.reading() as connection:
        viewers = RoomViewers(snapshot(store.read(connection, [code])[code]), lambda: 0, 0)
    routes = {
        "/names": {"ids": room["people"]},
        "/seats": {"seats": [{"code": code}]},
        f"/rooms/{code}/accept": {},
    }
    answers = [client.post(route, json=body).json() for route, body in routes.items()]
    return json.dumps([room, viewers.state_for(seat), answers, client.get("/account/data").json()])


def test_nothing_that_a_stranger_or_a_watcher_is_told_leads_to_an_account(connect):
    emma, stranger = sign_up(connect(), NAME), sign_up(connect(), "Stranger")
    code = pair(emma, stranger)
    names = lose(emma, code, 1)["names"]
    [listed, _] = emma.get("/ratings").json()["entries"]
    clues = NAME, emma.get("/session").json()["id"], f'"rating": {listed["rating"]}'
    assert clues[-1] in everything_told(emma, code, 0)
    for _ in range(2):
        told = everything_told(stranger, code, 1) + everything_told(connect(), code, None)
        assert [clue for clue in clues if clue in told] == []
        assert told.count(names[0]) >= 4
        apply(emma, *(request(code, seat, "rematch") for seat in (0, 1)))


def test_an_account_cannot_be_followed_from_one_quick_game_to_the_next(connect):
    emma = sign_up(connect(), NAME)
    first, second = (lose(emma, pair(emma, connect()), 1)["people"][0] for _ in range(2))
    assert first != second


def test_a_guest_who_signs_up_is_still_a_stranger(connect):
    emma, secret = connect(), new_secret()
    seek(emma, secret)
    before = room_of(emma, code := seek(connect()))
    sign_up(emma, NAME).post("/account/seats", json={"seats": [{"code": code, "secret": secret}]})
    after = room_of(emma, code)
    assert (after["names"], after["people"]) == (before["names"], before["people"])
