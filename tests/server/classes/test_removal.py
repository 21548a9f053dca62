"""A pupil or a class that goes leaves no name, and no backup brings one back."""

import pytest

from fourinarow.server import clock
from fourinarow.server.removal import remove_unused_classes
from fourinarow.server.settings import Settings
from fourinarow.server.upkeep import back_up_daily
from tests.support.api import PASSWORD, refused, sign_in, sign_up
from tests.support.classes import make_class, sign_pupil_in
from tests.support.commands import in_process
from tests.support.databases import in_files, in_tables
from tests.support.games import result
from tests.support.quick_games import lose

PUPIL, CLASSMATE, TITLE = NAMES = ("Xaverquist", "Zebedequa", "Quixotique")


def names_left(database):
    stored = b"".join((in_tables(database) | in_files(database)).values()).lower()
    return {name for name in NAMES if name.lower().encode() in stored}


def with_password(client, path):
    return client.request("DELETE", path, json={"password": PASSWORD})


@pytest.fixture
def teacher(connect):
    return sign_up(connect(workers=2), "Teacher")  # News of rooms then goes through a table.


@pytest.fixture
def busy_class(teacher, connect):
    the_class = make_class(teacher, [PUPIL, CLASSMATE], TITLE)
    pupil = sign_pupil_in(connect(workers=2), the_class, PUPIL)
    pupil.post("/results", json=result()).raise_for_status()
    room = pupil.post("/account/class/games", json={"pupil": the_class["pupils"][1]["id"]})
    lose(pupil, room.json()["code"], 0)
    page = f"/classes/{the_class['code']}"
    teacher.post(
        f"{page}/practice", json={"kind": "opponent", "subject": "easy"}
    ).raise_for_status()
    cup = teacher.post(f"{page}/tournaments", json={"played_on": "devices"}).json()["code"]
    teacher.post(f"/tournaments/{cup}/rounds/1").raise_for_status()
    teacher.portal.call(teacher.app.state.tournaments.direct)
    lose(pupil, pupil.get(f"/tournaments/{cup}").json()["room"], 0)
    return the_class


def test_a_removed_pupils_name_is_nowhere(teacher, busy_class, database):
    theirs = busy_class["pupils"][0]["id"]
    teacher.delete(f"/classes/{busy_class['code']}/pupils/{theirs}").raise_for_status()
    assert names_left(database) == {CLASSMATE, TITLE}
    told = teacher.post("/sessions", json={"ids": [theirs]}).json()["accounts"]
    assert told[0]["state"] == "deleted"


@pytest.mark.parametrize("with_its", ["teacher's word", "teacher's account", "time"])
def test_a_deleted_classs_names_are_nowhere(teacher, busy_class, database, wait, with_its):
    page = f"/classes/{busy_class['code']}"
    wrong = teacher.request("DELETE", page, json={"password": "a guess"})
    assert (refused(wrong), names_left(database)) == ((403, "wrong_password"), set(NAMES))
    if with_its == "time":
        wait(400 * clock.DAY)
        remove_unused_classes(database, Settings())
    else:
        with_password(teacher, page if with_its == "teacher's word" else "/account")
    assert names_left(database) == set()
    assert refused(teacher.get(page)) == (404, "class_not_found")


def test_a_class_outlives_one_of_its_two_teachers(teacher, the_class, bo):
    teacher.post(f"/classes/{the_class['code']}/teachers", json={"name": "Bo"})
    with_password(teacher, "/account").raise_for_status()
    view = bo.get(f"/classes/{the_class['code']}").json()
    assert (view["pupils"], len(view["teachers"])) == (the_class["pupils"], 1)


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
def test_a_restored_backup_does_not_bring_a_class_back(teacher, busy_class, database, location):
    back_up_daily(database.file)
    with_password(teacher, f"/classes/{busy_class['code']}").raise_for_status()
    for each in (teacher.app.state.database, database):
        each.engine.dispose()
    assert in_process("admin", "restore", 1, "--database", location).returncode == 0
    assert names_left(database) == set()


@pytest.mark.parametrize("kept_by", ["the teacher", "a pupil"])
def test_the_warning_stays_until_the_class_is_used(
    teacher, the_class, connect, database, wait, kept_by
):
    page = f"/classes/{the_class['code']}"
    for days, is_expiring in ((339, False), (2, True), (58, True)):
        wait(days * clock.DAY)
        remove_unused_classes(database, Settings())
        sign_in(teacher, "Teacher")
        assert teacher.get(page).json()["is_expiring"] == is_expiring
        assert teacher.get("/classes").json()["classes"][0]["is_expiring"] == is_expiring
    if kept_by == "a pupil":
        sign_pupil_in(connect(), the_class)
    else:
        teacher.post(f"{page}/keep")
    assert not teacher.get(page).json()["is_expiring"]


def test_a_pupils_polls_write_once_a_day(teacher, the_class, amy, wait):
    def deletes_at_after(seconds):
        wait(seconds)
        amy.get("/account/class").raise_for_status()
        return teacher.get(f"/classes/{the_class['code']}").json()["deletes_at"]

    assert deletes_at_after(clock.HOUR) == the_class["deletes_at"] < deletes_at_after(clock.DAY)
