"""What a teacher can do to a class, and the limits on it."""

import pytest

from tests.support.api import new_account, refused, sign_in, sign_up
from tests.support.classes import (
    NAMES,
    make_class,
    new_class,
    pupil_called,
    sign_pupil_in,
    tap_pictures,
)
from tests.support.records import local_game, record, sync


def names(view):
    return [each["name"] for each in view["pupils"]]


def test_a_pupil_signs_in_to_the_class_that_was_pasted(the_class, amy, connect):
    own = amy.get("/account/class").json()
    assert names(own) == list(NAMES)
    assert amy.get("/session").json()["class_id"] == own["id"] == the_class["id"]
    assert amy.post("/sessions", json={"ids": []}).json()["accounts"][0]["class_id"] == own["id"]
    for client in (amy, connect()):
        seen = client.get(f"/classes/{the_class['code'].lower()}").json()
        assert seen == {"name": "Year 4", "pupils": own["pupils"]}


def test_pupils_are_added_and_renamed_with_no_two_of_one_name(teacher, the_class, amy):
    pupils = f"/classes/{the_class['code']}/pupils"
    view = teacher.post(pupils, json={"pupils": ["Name", "amy", "Eve"]}).json()
    assert (names(view), view["left_out"]) == ([*NAMES, "amy 2", "Eve"], ["Name"])
    hers = f"{pupils}/{pupil_called(view, 'Amy')['id']}"
    assert refused(teacher.patch(hers, json={"name": "EVE"})) == (409, "name_taken")
    teacher.patch(hers, json={"name": "Amy B"}).raise_for_status()
    assert amy.get("/session").json()["name"] == "Amy B"


def test_a_pupils_name_is_neither_reserved_nor_refused_nor_a_way_in(connect, tmp_path):
    (words := tmp_path / "words").write_text("toad")
    teacher = sign_up(connect(refused_words=words), "Teacher")
    assert names(make_class(teacher, ["Amy Toad", "Teacher", "Ben"]))[:2] == ["Amy Toad", "Teacher"]
    assert refused(sign_in(connect(), "Ben", "")) == (401, "wrong_name_or_password")
    assert new_account(connect(), "Ben").status_code == 201


def test_a_new_code_ends_the_old_one_and_signs_nobody_out(teacher, the_class, amy, connect):
    changed = teacher.post(f"/classes/{the_class['code']}/code").json()
    assert refused(tap_pictures(connect(), the_class, "Ben")) == (404, "class_not_found")
    assert amy.get("/account/class").json()["code"] == changed["code"]
    sign_pupil_in(connect(), changed, "Ben")


def test_a_second_teacher_can_do_all_but_leave_the_class_with_none(teacher, the_class, bo):
    teachers = f"/classes/{the_class['code']}/teachers"
    assert refused(teacher.post(teachers, json={"name": "Amy"})) == (404, "teacher_not_found")
    first, second = teacher.post(teachers, json={"name": "bo"}).json()["teachers"]
    assert [each["pupils"] for each in bo.get("/classes").json()["classes"]] == [len(NAMES)]
    bo.delete(f"{teachers}/{first['id']}").raise_for_status()
    assert teacher.get("/classes").json() == {"classes": []}
    assert refused(bo.delete(f"{teachers}/{second['id']}")) == (409, "last_teacher")


@pytest.mark.parametrize(
    ("setting", "most", "code"),
    [
        ("classes", 1, "classes_full"),
        ("classes_per_hour", 1, "too_many_new_classes"),
        ("classes_per_account", 1, "too_many_classes"),
        ("pupils_per_account", 4, "too_many_pupils"),
        ("pupils_per_class", 3, "class_full"),
    ],
)
def test_a_class_past_a_limit_is_refused_whole(connect, setting, most, code):
    teacher = sign_up(connect(**{setting: most}))
    make_class(teacher, ["Amy"])
    assert new_class(teacher).json()["code"] == code
    assert len(teacher.get("/classes").json()["classes"]) == 1


def test_a_class_cannot_be_handed_on_to_get_round_a_share(connect):
    limits = {"classes_per_account": 1, "teachers_per_class": 2}
    ann, bob, _, _ = (sign_up(connect(**limits), name) for name in ("Ann", "Bob", "Cy", "Di"))
    make_class(bob)
    teachers = f"/classes/{make_class(ann)['code']}/teachers"
    answers = [ann.post(teachers, json={"name": name}) for name in ("Bob", "Cy", "Di")]
    assert [each.status_code for each in answers] == [409, 200, 409]


def test_each_pupil_has_a_qr_code_of_their_own(teacher, the_class):
    cards = teacher.get(f"/classes/{the_class['code']}/cards").json()["cards"]
    assert list(cards) == [each["id"] for each in the_class["pupils"]]
    assert len({svg for svg in cards.values() if "<svg" in svg}) == len(NAMES)


def test_the_download_has_every_pupils_records_and_no_way_to_sign_in(teacher, the_class, amy):
    sync(amy, {"game:a": record(local_game())})
    answer = teacher.get(f"/classes/{the_class['code']}/data")
    assert [list(each["progress"]) for each in answer.json()["pupils"]] == [["game:a"], [], [], []]
    assert the_class["pupils"][0]["card"].partition("#card=")[2] not in answer.text
