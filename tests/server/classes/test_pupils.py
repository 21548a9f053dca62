"""A pupil plays classmates, and is kept from everybody else."""

import pytest

from fourinarow.server.classes import games
from fourinarow.server.moderation.finding import find_players
from fourinarow.server.moderation.players import set_moderator
from fourinarow.server.refusal import Refusal
from tests.support.api import PASSWORD, new_tournament, refused, sign_up
from tests.support.classes import make_class, pupil_called, sign_pupil_in
from tests.support.games import result
from tests.support.quick_games import lose, new_secret


def challenge(client, the_class, name):
    return client.post("/account/class/games", json={"pupil": pupil_called(the_class, name)["id"]})


def test_two_who_tap_each_other_share_one_room_until_its_game_ends(the_class, amy, ben, connect):
    code = challenge(amy, the_class, "Ben").json()["code"]
    assert challenge(ben, the_class, "Amy").json()["code"] == code
    for seat, client in enumerate((amy, ben)):
        [own] = client.post("/seats", json={}).json()["own"]
        assert (own["code"], own["seat"], own["room"]["clock"]) == (code, seat, None)
        assert own["room"]["abort_in"] is None
        client.post(f"/rooms/{code}/accept").raise_for_status()
    lose(amy, code, 0)
    assert challenge(amy, the_class, "Ben").json()["code"] != code


def test_a_pupil_starts_only_so_many_games_and_only_with_classmates(
    teacher, the_class, amy, monkeypatch
):
    monkeypatch.setattr(games, "GAMES_AN_HOUR", 1)
    assert refused(challenge(amy, the_class, "Amy")) == (404, "pupil_not_found")
    assert refused(challenge(amy, make_class(teacher), "Ben")) == (404, "pupil_not_found")
    tries = [challenge(amy, the_class, name).status_code for name in ("Ben", "Ben", "Cara")]
    assert tries == [200, 200, 429]


def test_only_their_class_and_its_teachers_can_watch_pupils(teacher, the_class, amy, bo, connect):
    room = f"/rooms/{challenge(amy, the_class, 'Ben').json()['code']}"
    for client in (amy, teacher, sign_pupil_in(connect(), the_class, "Cara")):
        assert client.get(room).json()["names"] == ["Amy", "Ben"]
    for client in (connect(), bo, sign_pupil_in(connect(), make_class(bo), "Ben")):
        accepting = client.post(f"{room}/accept", json={"secret": new_secret()})
        assert refused(client.get(room)) == refused(accepting) == (403, "class_only")


def test_a_pupil_meets_no_stranger(amy, bo, connect):
    secret = {"secret": new_secret()}
    room = connect().post("/rooms", json=secret).json()["code"]
    cup = new_tournament(bo).json()["code"]
    for path in ("/pairing", "/rooms", f"/rooms/{room}/accept"):
        answer = amy.post(path, json={"secret": new_secret()})
        assert refused(answer) == (403, "classmates_only"), path
    joining = amy.post(f"/tournaments/{cup}/players", json={"nickname": "Amy"})
    assert refused(joining) == refused(new_tournament(amy)) == (403, "not_for_pupils")
    amy.post("/account/seats", json={"seats": [{"code": room, **secret}]}).raise_for_status()
    assert amy.post("/seats", json={}).json()["own"] == []


def test_a_namesakes_password_does_nothing_for_a_pupil(amy, connect):
    sign_up(connect(), "Amy")
    body = {"password": PASSWORD, "new_password": "five blue herons", "name": "4B", "pupils": []}
    routes = ("PUT /account/password", "POST /account/recovery-code", "DELETE /account")
    for route in (*routes, "POST /classes"):
        assert refused(amy.request(*route.split(), json=body)) == (403, "not_for_pupils"), route


def test_a_pupil_earns_points_but_is_on_no_list(amy):
    assert amy.post("/results", json=result()).json()["total"] == 10
    amy.put("/account/hiding", json={"hidden": False})
    board = amy.get("/leaderboard").json()
    assert (board["entries"], board["you"]["rank"]) == ([], None)


def test_only_their_class_and_its_teachers_can_ask_a_pupils_name(
    teacher, the_class, ben, bo, connect
):
    hers = pupil_called(the_class, "Amy")["id"]
    outsiders = connect(), bo, sign_pupil_in(connect(), make_class(bo), "Ben")
    for client in (teacher, ben, *outsiders):
        told = client.post("/names", json={"ids": [hers]}).json()["names"][hers]
        assert (told and told["name"]) == (None if client in outsiders else "Amy")
    assert "Amy" not in connect().post("/sessions", json={"ids": [hers]}).text


def test_moderators_do_not_see_pupils_and_none_can_become_one(the_class, database):
    with database.writing() as connection:
        assert [each.name for each in find_players(connection, "", "all", 1).entries] == ["Teacher"]
        with pytest.raises(Refusal, match="no such player"):
            set_moderator(connection, the_class["pupils"][0]["id"], True)
