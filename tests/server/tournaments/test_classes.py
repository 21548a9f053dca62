"""A class's tournaments, and their term table."""

import io
from collections import Counter

import pytest
from sqlalchemy import func, select

from fourinarow.server import clock
from fourinarow.server.games.room import TABLE
from fourinarow.server.records.kinds import checked
from fourinarow.server.storage.housekeeping import sweep
from fourinarow.server.storage.round_tables import game_tables, pairings
from fourinarow.server.storage.tables import entrants, rooms, tournaments
from fourinarow.server.tournaments.director import end_forgotten
from tests.support.api import PASSWORD, new_tournament, refused, sign_in, sign_up
from tests.support.classes import make_class, pupil_called, sign_pupil_in
from tests.support.records import held
from tests.support.workbook import rows_in

DRAWN = "473143143111664441362623357257556552267772"


class School:
    def __init__(self, connect, event):
        self.connect, self._event = connect, event
        self.teacher = sign_up(connect(), "Teacher")
        self.the_class = make_class(self.teacher, ["Amy", "Ben", "Cara", "Dev", "Eve"])
        self.path = f"/classes/{self.the_class['code']}"

    def week(self, format_="swiss", **plan):
        return self._event(format_, client=self.teacher, route=f"{self.path}/tournaments", **plan)

    def pupil(self, name):
        return sign_pupil_in(self.connect(), self.the_class, name)

    def term(self):
        return self.teacher.get(f"{self.path}/tournaments").raise_for_status().json()


@pytest.fixture
def school(connect, event):
    return School(connect, event)


def test_one_tap_enters_the_class_and_same_again_repeats_it(school):
    def make(**body):
        code = school.teacher.post(f"{school.path}/tournaments", json=body).json()["code"]
        return school.teacher.get(f"/tournaments/{code}").json()

    view = make()
    assert (view["format"], view["played_on"], view["clock"]) == ("swiss", "tables", None)
    assert (view["name"], view["players"], view["is_organiser"]) == ("Year 4", 5, True)
    assert make()["code"] == view["code"]
    first = make(rounds=3, size="6x5")["code"]
    school.teacher.post(f"/tournaments/{first}/start").raise_for_status()
    again = make(again=True)
    assert (again["code"] != first, again["rounds"], again["size"]) == (True, 3, "6x5")
    assert school.pupil("Amy").get("/account/class").json()["tournament"]["code"] == again["code"]


def test_entrants_follow_the_register_and_no_name_is_copied(school, database):
    week, teacher = school.week().start(), school.teacher
    amy, ben = (pupil_called(school.the_class, name)["id"] for name in ("Amy", "Ben"))
    teacher.patch(f"{school.path}/pupils/{amy}", json={"name": "Amelia"}).raise_for_status()
    teacher.delete(f"{school.path}/pupils/{ben}").raise_for_status()
    teacher.post(f"{school.path}/pupils", json={"pupils": ["Flo"]}).raise_for_status()
    assert week.column("guest") == dict.fromkeys(["Amelia", "Cara", "Dev", "Eve", "Flo"], False)
    assert "Ben" not in str(week.view())
    with database.reading() as connection:
        assert set(connection.scalars(select(entrants.c.nickname))) == {""}


def test_only_the_class_sees_it_and_a_pupil_has_no_other(school, connect):
    week, amy, second = school.week(), school.pupil("Amy"), sign_up(connect(), "Second")
    table, other = {"secret": "t" * 22}, make_class(second, ["Zed"])
    for outsider in (connect(), second, sign_pupil_in(connect(), other, "Zed")):
        assert refused(outsider.get(week.path)) == (403, "class_only")
        for action in ("tables", "players", "start"):
            answer = outsider.post(f"{week.path}/{action}", json=table | {"nickname": "Spy"})
            assert refused(answer) == (403, "class_only")
    assert refused(amy.post(f"{week.path}/start")) == (403, "not_the_organiser")
    assert amy.post(f"{week.path}/players", json=table | {"nickname": "Two"}).status_code == 200
    assert amy.post(f"{week.path}/tables", json=table).json() == {"number": 1}
    seen = connect().get(week.path, headers={"Authorization": f"Bearer {table['secret']}"})
    assert (seen.json()["your_table"], seen.json()["players"]) == (1, 5)
    assert seen.json()["class_code"] is None
    assert school.teacher.get(week.path).json()["class_code"] == school.the_class["code"]
    school.teacher.post(f"{school.path}/teachers", json={"name": "Second"}).raise_for_status()
    assert second.post(f"{week.path}/start").status_code == 200

    public = f"/tournaments/{new_tournament(connect()).json()['code']}"
    assert refused(new_tournament(amy)) == (403, "not_for_pupils")
    assert refused(amy.post(f"{public}/players", json={"nickname": "Amy"})) == (
        403,
        "not_for_pupils",
    )


def test_the_term_table_equals_a_recount_of_the_histories_and_outlives_the_rooms(school, database):
    byes = Counter()
    week = school.week(rounds=2)
    week.post("tables", "one")
    for number in (1, 2):
        byes[week.post(f"rounds/{number}").json()["pairings"][-1]["nicknames"][0]] += 1
        for moves in ("1212121", DRAWN):
            week.play_at_table(week.sit_down("one"), moves)
            week.step()
    assert week.view()["state"] == "finished"
    cup = school.week("knockout").start()
    while games := cup.games():
        for room in games:
            cup.act(room, 0, "resign")
        cup.step()

    term = school.term()
    for row in term["term"]:
        outcomes = Counter()
        for key, record in held(school.pupil(row["name"])).items():
            game = checked(key, record).data
            own = ("first", "second")[game["seats"][1] == {"is": "me"}]
            outcomes[{own: "wins", None: "draws"}.get(game["result"]["winner"], "losses")] += 1
        assert outcomes == Counter({each: row[each] for each in ("wins", "draws", "losses")})
        points = 2 * (outcomes["wins"] + byes[row["name"]]) + outcomes["draws"]
        assert row["points"] == sum(row["weeks"]) == points
    assert sum(row["wins"] for row in term["term"]) == 6

    week.wait(40 * clock.DAY)
    sweep(database)
    sign_in(school.teacher, "Teacher")
    assert school.term() == term
    headings, best, *_ = rows_in(io.BytesIO(school.teacher.get(f"{school.path}/term.xlsx").content))
    leader = term["term"][0]
    assert (len(headings), best[:3]) == (9, [leader["name"], 1, leader["points"]])
    assert leader["name"] in school.teacher.get(f"{school.path}/term.csv").text


def test_a_swapped_game_is_recorded_as_a_device_would(school):
    week = school.week(opening="swap", size="6x5").start()
    week.post("tables", "one")
    room, (placer, chooser) = week.sit_down("one"), week.pairings()[0]["nicknames"]
    week.play_at_table(room, "121")
    week.act(room, TABLE, "choose", side="first")
    week.play_at_table(room, "2121", after=3)
    week.step()
    [(key, record)] = held(school.pupil(chooser)).items()
    assert (key, record["at"]) == (f"game:online:{room}:1", 1008)
    assert record["data"] | {"played_at": 0} == {
        "mode": "online",
        "room": room,
        "moves": "1212121",
        "size": "6x5",
        "opening": "swap",
        "start": "121",
        "seats": [
            {"is": "me"},
            {"is": "person", "id": pupil_called(school.the_class, placer)["id"]},
        ],
        "result": {"winner": "first", "by": "four"},
        "played_at": 0,
    }
    assert week.pairings()[0]["result"] == "second"


def test_a_forgotten_tournament_leaves_pupils_homes_and_at_last_ends(school, database):
    week, amy = school.week().start(), school.pupil("Amy")
    week.wait(clock.DAY)
    assert amy.get("/account/class").json()["tournament"] is None
    assert amy.post("/seats", json={}).json()["tournaments"] == []
    week.wait(29 * clock.DAY)
    end_forgotten(database, week.state.games)
    sign_in(school.teacher, "Teacher")
    assert week.view()["state"] == "finished"


def test_they_are_in_no_share_and_go_with_the_class(connect, event, database):
    teacher = sign_up(connect(tournaments=0, tournaments_per_hour=0), "Teacher")
    path = f"/classes/{make_class(teacher)['code']}"
    week = event("swiss", client=teacher, route=f"{path}/tournaments").start()
    week.post("tables", "one")
    week.sit_down("one")
    teacher.request("DELETE", path, json={"password": PASSWORD}).raise_for_status()
    with database.reading() as connection:
        for table in (tournaments, entrants, pairings, game_tables, rooms):
            assert connection.scalar(select(func.count()).select_from(table)) == 0
