import secrets

import pytest

from fourinarow.server.accounts.rules import MOST_WORDS, follow_the_host
from fourinarow.server.settings import Settings
from tests.support.api import new_account, new_tournament, refused


def set_rules(teacher, sign_up="open", **more):
    return teacher.put("/moderation/rules", json={"sign_up": sign_up, **more})


def rule_at(server):
    return server.get("/sign-up").json()["sign_up"]


def test_a_moderators_rule_holds_at_once_on_every_worker(connect, teacher):
    pupil = connect(workers=2)
    assert rule_at(pupil) == "open"
    assert set_rules(teacher, "code", join_code="Lily Pad").status_code == 204
    assert rule_at(pupil) == "code"
    assert refused(new_account(pupil, "Ada", join_code="pond")) == (403, "wrong_join_code")
    assert new_account(pupil, "Ada", join_code="lilypad").status_code == 201
    set_rules(teacher, "closed")
    assert refused(new_account(pupil, "Bea")) == (403, "sign_up_closed")


def test_a_hosts_later_rule_overrules_a_moderators_for_good(connect, teacher, database, location):
    set_rules(teacher, "code", join_code="pond", refused_words="toad")
    assert rule_at(connect(sign_up="closed")) == "closed"
    with database.writing() as connection:
        follow_the_host(connection, Settings(database=location, sign_up="closed"))
    assert rule_at(connect()) == "open"
    assert refused(new_account(connect(), "Toad")) == (422, "name_refused")


def test_a_moderators_words_apply_to_every_name_beside_the_hosts(connect, teacher, tmp_path):
    (file := tmp_path / "words.txt").write_text("newt")
    set_rules(teacher, refused_words="\ufeffToad\r\n\r\n*slime*\tpond scum")
    pupil, secret = connect(refused_words=file), secrets.token_hex(16)
    code = new_tournament(pupil).json()["code"]
    for name in ("Big Toad", "Slimeball", "pondscum", "Newt"):
        assert refused(new_account(pupil, name)) == (422, "name_refused")
        assert refused(new_tournament(pupil, name)) == (422, "name_refused")
        room = pupil.post("/rooms", json={"secret": secret, "name": name})
        assert refused(room) == (422, "nickname_refused")
        entry = {"secret": secret, "nickname": name}
        place = pupil.post(f"/tournaments/{code}/players", json=entry)
        assert refused(place) == (422, "name_refused")
    assert new_account(pupil, "Toadstool").status_code == 201


@pytest.mark.parametrize(
    ("code", "rules"),
    [
        ("join_code_empty", {"sign_up": "code", "join_code": " - "}),
        ("rules_unreadable", {"refused_words": "to\0ad"}),
        ("too_many_words", {"refused_words": "蛙" * (MOST_WORDS + 1)}),
    ],
)
def test_rules_that_cannot_be_stored_leave_the_old_ones(teacher, code, rules):
    set_rules(teacher, "closed", refused_words="toad")
    before = teacher.get("/moderation/rules").json()
    assert refused(set_rules(teacher, **rules)) == (422, code)
    assert teacher.get("/moderation/rules").json() == before


def test_a_change_is_logged_once_and_without_the_code(teacher):
    for _ in range(2):
        set_rules(teacher, "code", join_code="lilypad")
    log = teacher.get("/moderation/log")
    assert [each["action"] for each in log.json()["entries"]] == ["set_rules", "promote"]
    assert "lilypad" not in log.text
