import io
from itertools import count
from unittest.mock import ANY

import pytest
from sqlalchemy import delete, event, select

from fourinarow.server import clock
from fourinarow.server.accounts import store as accounts
from fourinarow.server.classes.grid import SILENT_SECONDS
from fourinarow.server.classes.practice import MOST_OPEN
from fourinarow.server.records.fields import LAST_DATE
from fourinarow.server.records.work import summarise
from fourinarow.server.storage.practice_tables import work_summaries
from fourinarow.server.storage.tables import progress
from tests.support.classes import make_class, sign_pupil_in
from tests.support.records import local_game, record, sync
from tests.support.workbook import rows_in

MISS = {"outcome": "miss", "moves": "445"}
RIGHT = {"outcome": "right", "moves": "44"}
HELPED = RIGHT | {"helped": True}


class Club:
    def __init__(self, teacher, connect):
        self.teacher, self._connect, self._numbers = teacher, connect, count(1)
        self.view = make_class(teacher)
        self.path = f"/classes/{self.view['code']}"

    def pupil(self, name="Amy"):
        return sign_pupil_in(self._connect(), self.view, name)

    def set(self, subject="double", kind="puzzles", count=3):
        body = {"kind": kind, "subject": subject, "count": count}
        answer = self.teacher.post(f"{self.path}/practice", json=body)
        assert answer.status_code == 201, answer.text
        return answer.json()["id"]

    def work(self, pupil, practice, *each):
        numbered = zip(each, self._numbers, strict=False)
        records = {f"work:{practice}:{n}": record(data, order=n) for data, n in numbered}
        assert not sync(pupil, records)["refused"]

    def grid(self, **query):
        return self.teacher.get(f"{self.path}/progress", params=query).json()

    def cell(self):
        return self.grid()["pupils"][0]["cells"][0]


@pytest.fixture
def club(ada, connect):
    return Club(ada, connect)


def subjects(answer):
    return [each["subject"] for each in answer["practice"]]


def test_a_second_tap_sets_nothing_but_next_week_is_a_fresh_start(club, wait):
    first = club.set()
    assert club.set() == first
    club.work(club.pupil(), first, RIGHT)
    wait(7 * clock.DAY)
    assert club.set() != first
    assert [each["done"] for each in club.grid()["pupils"][0]["cells"]] == [0, 1]


def test_the_latest_days_practice_comes_first_and_the_oldest_ends(club, wait):
    for idea in ("four", "block", "under", "odd", "even"):
        club.set(idea)
    wait(7 * clock.DAY)
    club.set("seven", "lesson")
    assert club.grid()["next_to_close"]["subject"] == "four"
    club.set("owl", "opponent")
    own, grid = club.pupil().get("/account/class").json(), club.grid()
    assert subjects(own) == subjects(grid) == ["seven", "owl", "block", "under", "odd", "even"]
    assert (len(own["practice"]), grid["has_earlier"]) == (MOST_OPEN, True)
    assert subjects(club.grid(page=2)) == ["four"]
    assert len(club.teacher.get(f"{club.path}/data").json()["grid"]["practice"]) == MOST_OPEN + 1


def test_the_workbook_has_pupils_practice_the_term_and_games_with_names_as_text(club):
    amy, ben = club.pupil(), club.view["pupils"][1]["id"]
    club.teacher.patch(f"{club.path}/pupils/{ben}", json={"name": "=1+1"})
    club.work(amy, club.set("block"), MISS, HELPED)
    won = local_game() | {"moves": "1212121", "result": {"winner": "first", "by": "four"}}
    won |= {"seats": [{"is": "me"}, {"is": "person", "id": ben}], "played_at": 0}
    undated = won | {"seats": won["seats"][::-1], "played_at": LAST_DATE}
    records = {"game:a": record(won), "game:b": record(undated), "lesson:four": record(True)}
    assert not sync(amy, records)["refused"]

    file = io.BytesIO(club.teacher.get(f"{club.path}/data.xlsx").content)
    pupils, practice, term, games = (rows_in(file, number)[1:] for number in (1, 2, 3, 4))
    assert ["Amy", 1, 0, 1, 0, 1] in pupils
    assert ["Amy", "Puzzles: Block", ANY, "working", 1, 3, 1, 1] in practice
    assert {row[0] for row in term} == {"Amy", "=1+1", "Cara", "Dev"}
    assert games == [
        ["Amy", "1970-01-01", "=1+1", "won", "first", "7x6", "1212121"],
        ["Amy", "=1+1", "lost", "second", "7x6", "1212121"],
    ]


def test_practice_is_taken_away_only_from_its_own_class(club, bo, connect):
    practice, amy, other = club.set(), club.pupil(), Club(bo, connect)
    other.work(other.pupil(), practice, RIGHT)
    bo.delete(f"{other.path}/practice/{practice}")
    assert club.cell()["state"] == "not_started"
    club.work(amy, practice, MISS)
    for _ in range(2):
        assert club.teacher.delete(f"{club.path}/practice/{practice}").status_code == 204
    club.work(amy, practice, RIGHT)  # from a tablet that was offline
    assert club.grid()["practice"] == amy.get("/account/class").json()["practice"] == []


def test_unknown_practice_and_impossible_work_are_refused(club):
    for body in (
        {"kind": "lesson", "subject": "owl"},
        {"kind": "puzzles", "subject": "odd", "count": 0},
    ):
        assert club.teacher.post(f"{club.path}/practice", json=body).status_code == 422
    key = f"work:{club.set()}:1"
    assert key in sync(club.pupil(), {key: record(MISS | {"moves": "1111111"})})["refused"]


def test_a_pupil_who_guesses_is_stuck_until_an_answer_is_right_at_once(club):
    practice, amy, states = club.set(), club.pupil(), []
    for work in (MISS, MISS, HELPED, MISS | {"moves": "17"}, RIGHT, RIGHT, RIGHT):
        club.work(amy, practice, work)
        states.append(club.cell()["state"])
    assert states == ["working", "working", "working", "stuck", "working", "done", "done"]
    assert club.cell() == {"state": "done", "done": 3, "helped": 1, "misses": 3, "missed": "17"}


def test_a_pupil_who_stops_at_a_miss_is_stuck(club, wait):
    practice = club.set()
    club.work(club.pupil("Amy"), practice, RIGHT, MISS)
    club.work(club.pupil("Ben"), practice, MISS, HELPED)
    wait(SILENT_SECONDS)
    states = [each["cells"][0]["state"] for each in club.grid()["pupils"]]
    assert states == ["stuck", "working", "not_started", "not_started"]


def test_the_idea_missed_most_goes_by_pupils_and_by_the_latest_week(club, wait):
    amy, ben = club.pupil("Amy"), club.pupil("Ben")
    doubles, blocks, owl = club.set("double"), club.set("block"), club.set("owl", "opponent")
    assert club.grid()["most_missed"] is None
    club.work(amy, doubles, *[MISS] * 9)
    club.work(amy, blocks, MISS)
    club.work(ben, owl, MISS | {"idea": "block"})
    assert club.grid()["most_missed"] == {"kind": "puzzles", "subject": "block", "pupils": 2}
    wait(7 * clock.DAY)
    club.work(ben, club.set("seven", "lesson"), MISS)
    assert club.grid()["most_missed"] == {"kind": "lesson", "subject": "seven", "pupils": 1}


def test_the_grid_reads_no_records_and_can_be_made_again_from_them(club, database):
    practice, amy, other_tablet = club.set(), club.pupil(), club.pupil()
    club.work(amy, practice, MISS, HELPED)
    club.work(other_tablet, practice, RIGHT, MISS)
    asked = []
    engine = club.teacher.app.state.database.engine
    event.listen(engine, "before_cursor_execute", lambda *call: asked.append(call[2]))
    before = club.grid()
    assert asked
    assert not [each for each in asked if "progress" in each]
    with database.writing() as connection:
        connection.execute(delete(work_summaries))
        for player_id, key in connection.execute(select(*progress.c["player_id", "key"])).all():
            summarise(connection, accounts.read(connection, player_id), [key])
    assert club.grid() == before
    assert club.cell()["done"] == 2
