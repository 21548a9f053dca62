import re

import pytest
from sqlalchemy import select

from fourinarow.content.lifetimes import LOG_DAYS
from fourinarow.server import clock
from fourinarow.server.routes.cookies import API
from fourinarow.server.storage.housekeeping import sweep
from fourinarow.server.storage.tables import standings
from tests.support.api import (
    PASSWORD,
    new_account,
    new_tournament,
    refused,
    sign_in,
    sign_up,
    unlock,
)
from tests.support.games import result
from tests.support.quick_games import lose, pair, room_of
from tests.support.records import ranked_game, record, sync

pytestmark = pytest.mark.usefixtures("still_clock")


def path_of(client):
    return f"/moderation/players/{client.get('/session').json()['id']}"


def entries(client, route, *fields, **query):
    found = client.get(route, params=query).raise_for_status().json()["entries"]
    return [tuple(each[field] for field in fields) for each in found]


def logged(teacher):
    return entries(teacher, "/moderation/log", "moderator", "action", "subject")[:-1]


def test_every_route_is_refused_to_everybody_but_a_moderator(connect, admin, teacher, ada):
    ada.post("/results", json=result())
    suspended, demoted = sign_up(connect(), "Sus"), sign_up(connect(), "Dem")
    for name, action in (("Sus", "suspend"), ("Dem", "demote")):
        admin("promote", name)
        admin(action, name)
    ((game,),) = entries(teacher, path_of(ada), "id")
    real = {"player": ada.get("/session").json()["id"], "result": game}
    real["code"] = new_tournament(ada).json()["code"]
    routes = [
        (method, path.removeprefix(API).format(**real))
        for path, methods in teacher.app.openapi()["paths"].items()
        for method in methods
        if "/moderation" in path
    ]
    assert len(routes) == 15
    before, no_session, no_right = logged(teacher), (401, "signed_out"), (403, "not_a_moderator")
    outsiders = {connect(): no_session, suspended: no_session, ada: no_right, demoted: no_right}
    locked, body = connect(), {"name": "X", "password": PASSWORD, "sign_up": "open"}
    sign_in(locked, "Teacher")
    for method, path in routes:
        for client, expected in outsiders.items():
            assert refused(client.request(method, path, json=body)) == expected, path
        if not path.endswith("/proof"):
            assert refused(locked.request(method, path, json=body)) == (403, "password_needed")
    assert logged(teacher) == before
    for method, path in sorted(routes, key=lambda route: route == ("delete", path_of(ada))):
        assert teacher.request(method, path, json=body).is_success, path


def test_a_proof_of_the_password_lasts_fifteen_minutes_and_cannot_be_stretched(teacher, wait):
    wait(15 * clock.MINUTE - 1)
    assert teacher.get("/moderation/log").is_success
    wait(1)
    real = teacher.headers["Authorization"].split()[1]
    stretched = f"{clock.now() + 60}.{real.split('.')[1]}"
    for proof in (real, stretched, "9" * 5000 + ".a", "\xe9"):
        headers = {"Authorization": f"Bearer {proof}".encode()}
        assert refused(teacher.get("/moderation/log", headers=headers)) == (403, "password_needed")
    assert unlock(teacher).get("/moderation/log").is_success


def test_a_proof_ends_with_its_session(teacher):
    teacher.delete("/session")
    sign_in(teacher, "Teacher")
    assert refused(teacher.get("/moderation/log")) == (403, "password_needed")


def test_guesses_at_a_moderators_password_are_limited(connect, teacher):
    tablet = connect(guesses_per_name=2)
    sign_in(tablet, "Teacher")
    tries = [{"password": each} for each in ("a", "b", PASSWORD)]
    codes = [refused(tablet.post("/moderation/proof", json=each))[1] for each in tries]
    assert codes == ["wrong_password", "wrong_password", "too_many_passwords"]


def test_only_the_command_line_can_change_a_moderator(teacher, ada, admin):
    admin("promote", "Ada")
    path = path_of(ada)
    for answer in (teacher.post(f"{path}/password"), teacher.delete(path)):
        assert refused(answer) == (403, "account_protected")
    admin("rename", "Ada", "Bo")
    assert ada.get("/session").json()["name"] == "Bo"


def test_players_are_found_by_part_of_a_name_or_its_looks(teacher, ada):
    def found(**query):
        return [name for (name,) in entries(teacher, "/moderation/players", "name", **query)]

    assert found() == ["Ada", "Teacher"]
    assert found(name="EACH") == found(group="moderators") == ["Teacher"]
    assert found(name="\N{CYRILLIC CAPITAL LETTER A}da") == ["Ada"]
    assert found(name="%") == found(name="\0") == found(group="suspended") == []


def test_a_rename_guards_the_new_name_and_frees_the_old(connect, teacher, ada):
    room, route = ada.post("/rooms", json={}).json()["code"], f"{path_of(ada)}/name"
    assert refused(teacher.put(route, json={"name": "teacher"})) == (409, "name_taken")
    assert teacher.put(route, json={"name": " Coco "}).json() == {"name": "Coco"}
    assert sign_in(connect(), "coco").is_success
    assert "Coco" in room_of(ada, room)["names"]
    assert new_account(connect(), "C\N{CYRILLIC SMALL LETTER O}co").status_code == 409
    assert new_account(connect(), "Ada").status_code == 201
    assert logged(teacher) == [("Teacher", "rename", "Coco")]


def test_a_former_name_signs_in_until_somebody_else_takes_it(connect, admin, ada):
    def answer_to(name, password=PASSWORD):
        answer = sign_in(connect(), name, password).json()
        return answer.get("code") or (answer["name"], answer.get("renamed"))

    for old, new in (("Ada", "Bo"), ("Bo", "Coco"), ("Coco", "COCO")):
        admin("rename", old, new)
    assert answer_to("ADA") == answer_to("Bo") == ("COCO", True)
    assert (answer_to("coco"), answer_to("Ada", "guess")) == (
        ("COCO", None),
        "wrong_name_or_password",
    )
    new_account(connect(), "Ada", password="five blue toads")
    assert answer_to("Ada") == "wrong_name_or_password"
    admin("rename", "Ada", "Di")
    assert answer_to("Ada", "five blue toads") == ("Di", True)


def test_guesses_under_a_former_name_count_against_the_account(connect, admin, ada):
    admin("rename", "Ada", "Bo")
    tablet = connect(guesses_per_name=2)
    tries = [("Ada", "a"), ("Bo", "b"), ("Ada", PASSWORD), ("Bo", PASSWORD)]
    assert [sign_in(tablet, *each).status_code for each in tries] == [401, 401, 429, 429]


def test_a_suspended_player_is_told_so_and_gets_everything_back(connect, database, teacher, ada):
    def lists():
        with database.reading() as connection:
            stored = set(connection.execute(select(standings)))
        points = entries(teacher, "/leaderboard", "rank", "name", "points")
        return points, entries(teacher, "/ratings", "rank", "name"), stored

    for client, level in ((ada, "normal"), (ada, "easy"), (teacher, "easy")):
        client.post("/results", json=result(level))
    lose(ada, pair(ada, teacher), 1)
    before, route = lists(), f"{path_of(ada)}/suspension"
    teacher.put(route)
    teacher.put(route)
    assert lists()[:2] == ([(1, "Teacher", 10)], [(1, "Teacher")])
    assert refused(ada.post("/results", json=result(seed=9))) == (401, "signed_out")
    assert refused(sign_in(ada, "Ada")) == (403, "account_suspended")
    assert sign_in(ada, "Ada", "not her password").status_code == 401
    teacher.delete(route)
    assert lists() == before
    assert sign_in(connect(), "Ada").json()["points"] == 40
    assert [action for _, action, _ in logged(teacher)] == ["lift_suspension", "suspend"]


def test_a_removed_result_takes_its_points_and_tally_and_stays_removed(teacher, ada):
    for level in ("easy", "normal"):
        ada.post("/results", json=result(level))
    game = dict(entries(teacher, path_of(ada), "level", "id"))["normal"]
    route = f"{path_of(ada)}/results/{game}"
    assert teacher.delete(route).status_code == 204
    ((points, best),) = entries(ada, "/leaderboard", "points", "best", period="week")
    assert (points, best["level"]) == (10, "easy")
    assert ada.get("/results").json()["tally"]["normal"]["win"] == 0
    assert refused(ada.post("/results", json=result("normal"))) == (422, "result_removed")
    assert refused(teacher.delete(route)) == (404, "result_not_found")
    assert logged(teacher) == [("Teacher", "remove_result", "Ada")]


def test_devices_learn_that_a_result_was_removed_and_keep_its_game(teacher, ada):
    before = sync(ada, {"game:a": record(ranked_game()), "lesson:a": record()})
    ((game,),) = entries(teacher, path_of(ada), "id")
    teacher.delete(f"{path_of(ada)}/results/{game}")
    why = {"code": "result_removed", "values": {}}
    removed = {"game:a": record(ranked_game(), 2, order=1, uncounted=why)}
    assert sync(ada, {}, before["cursor"])["records"] == removed
    again = sync(ada, dict.fromkeys(("game:a", "game:b"), record(ranked_game(), 9)), 3)
    assert (again["records"], again["merged"]) == (removed, ["game:b"])


def test_a_new_password_ends_the_old_one_and_is_not_logged(teacher, ada):
    password = teacher.post(f"{path_of(ada)}/password").json()["password"]
    assert re.fullmatch("[0-9]{10}", password)
    assert ada.get("/session").json()["name"] is None
    assert sign_in(ada, "Ada").status_code == 401
    assert sign_in(ada, "Ada", password).is_success
    assert logged(teacher) == [("Teacher", "reset_password", "Ada")]
    assert password not in teacher.get("/moderation/log").text


def test_a_removal_is_logged_with_no_name_until_the_log_is_swept(
    database, wait, admin, teacher, ada
):
    ada.post("/results", json=result())
    path = path_of(ada)
    assert teacher.delete(path).status_code == 204
    assert refused(teacher.get(path)) == (404, "account_not_found")
    assert entries(teacher, "/leaderboard", "name") == []
    for days, is_kept in ((LOG_DAYS - 1, True), (1, False)):
        wait(days * clock.DAY)
        sweep(database)
        assert bool(re.search(r"remove-player +\(a deleted player\)", admin("log"))) == is_kept


def test_a_deleted_moderator_is_not_taken_for_the_host(admin, teacher, ada):
    teacher.put(f"{path_of(ada)}/suspension")
    teacher.request("DELETE", "/account", json={"password": PASSWORD})
    assert re.search(
        r"\(a deleted player\) +suspend +Ada\n.*\(command line\) +promote", admin("log")
    )


def test_the_commands_list_what_they_act_on_and_are_logged(admin, teacher, ada):
    ada.post("/results", json=result())
    code = new_tournament(ada).json()["code"]
    admin("remove-result", "ada", admin("results", "ada").splitlines()[1].split()[0], "--yes")
    admin("end-tournament", code.lower(), "--yes")
    admin("suspend", "ada")
    assert re.search(r"\b0 +suspended +Ada", admin("players", "ad"))
    assert re.search(f"{code} +arena +finished", admin("tournaments"))
    admin("lift-suspension", "ada")
    actions = ["lift_suspension", "suspend", "end_tournament", "remove_result"]
    assert [entry[:2] for entry in logged(teacher)] == [(None, each) for each in actions]
