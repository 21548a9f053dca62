import pytest

from fourinarow.content.lifetimes import VOTE_KEPT_MINUTES, VOTE_OPEN_MINUTES
from fourinarow.server import clock
from fourinarow.server.storage.housekeeping import sweep
from fourinarow.server.storage.vote_tables import ballots
from tests.support.classes import make_class, sign_pupil_in


@pytest.fixture
def the_class(ada):
    return make_class(ada)


@pytest.fixture
def route(the_class):
    return f"/classes/{the_class['code']}/vote"


@pytest.fixture
def amy(connect, the_class):
    return sign_pupil_in(connect(), the_class, "Amy")


@pytest.fixture
def vote(ada, route):
    return ada.put(route, json={"moves": "444444"}).json()["id"]


def cast(pupil, vote, column, **more):
    return pupil.put(f"/account/class/vote/{vote}", json={"column": column, **more})


def asked_of(pupil):
    return pupil.get("/account/class").json()["vote"]


def test_the_teacher_sees_only_a_count_until_the_reveal(connect, ada, amy, the_class, route, vote):
    ben = sign_pupil_in(connect(), the_class, "Ben")
    for pupil, column in ((amy, 1), (amy, 3), (ben, 3), (ben, 3)):
        assert cast(pupil, vote, column).status_code == 204
    cast(amy, vote, 7, is_partner=True)
    question = {"id": vote, "moves": "444444", "size": "7x6"}
    assert asked_of(amy) == question
    assert ada.get(route).json()["vote"] == question | {"is_open": True, "count": 3, "tally": None}

    revealed = ada.post(f"{route}/{vote}/reveal").json()
    assert revealed == question | {"is_open": False, "count": 3, "tally": [0, 0, 2, 0, 0, 0, 1]}
    assert cast(amy, vote, 1).json()["code"] == "vote_closed"
    assert asked_of(amy) is None
    assert ada.get(route).json()["vote"] == revealed


def test_what_is_late_for_one_question_does_not_touch_the_next(ada, amy, route, vote):
    cast(amy, vote, 1)
    assert ada.put(route, json={"moves": "444444"}).json()["count"] == 1  # a repeat
    following = ada.put(route, json={"moves": "8", "size": "8x8"}).json()
    assert cast(amy, vote, 1).json()["code"] == "vote_closed"
    assert ada.post(f"{route}/{vote}/reveal").json()["code"] == "vote_closed"
    ada.delete(f"{route}/{vote}")
    assert ada.get(route).json()["vote"] == following
    assert following["count"] == 0
    ada.delete(f"{route}/{following['id']}")
    assert asked_of(amy) is None


def test_a_vote_ends_by_itself_and_is_later_forgotten(ada, amy, route, vote, wait, database):
    cast(amy, vote, 1)
    wait(VOTE_OPEN_MINUTES * clock.MINUTE)
    assert asked_of(amy) is None
    assert cast(amy, vote, 2).status_code == 409
    assert ada.post(f"{route}/{vote}/reveal").json()["tally"][:2] == [1, 0]
    wait(VOTE_KEPT_MINUTES * clock.MINUTE)
    assert ada.get(route).json() == {"vote": None}
    sweep(database)
    with database.reading() as connection:
        assert connection.execute(ballots.select()).all() == []


def test_a_question_and_a_column_must_be_playable(ada, amy, route, vote):
    for moves in ("8", "4444444", "1212121", "d1"):
        assert ada.put(route, json={"moves": moves}).status_code == 422
    for column in (4, 8):
        assert cast(amy, vote, column).json()["code"] == "column_unavailable"


def test_a_vote_is_its_own_class_s_alone(connect, ada, bo, amy, route, vote):
    outsider = sign_pupil_in(connect(), make_class(bo))
    assert asked_of(outsider) is None
    assert cast(outsider, vote, 1).status_code == 409
    assert cast(ada, vote, 1).status_code == 403
    for other in (amy, bo):
        assert other.get(route).status_code == 403
        assert other.post(f"{route}/{vote}/reveal").status_code == 403
