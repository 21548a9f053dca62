from tests.support.api import PASSWORD, refused, sign_up


def listed(client):
    return [each["name"] for each in client.post("/seats", json={}).json()["tournaments"]]


def seats_of(client):
    return [each["room"] for each in client.post("/seats", json={}).json()["own"]]


def name_of(client, person):
    found = client.post("/names", json={"ids": [person]}).json()["names"][person]
    return found and found["name"]


def keep(client, cup, who):
    held = {"tournaments": [{"code": cup.code, "secret": cup.secret(who)}]}
    client.post("/account/seats", json=held).raise_for_status()
    return client


def test_accounts_organise_and_play_with_no_secret(connect):
    teacher, pupil = sign_up(connect(), "teacher"), sign_up(connect(), "pupil")
    plan = {"name": "Cup", "format": "arena"}
    (code,) = {teacher.post("/tournaments", json=plan).json()["code"] for _ in range(2)}
    path = f"/tournaments/{code}"
    joins = [pupil.post(f"{path}/players", json={"nickname": each}) for each in ("Ace", "Two")]
    assert [(each.status_code, each.json()["nickname"]) for each in joins] == [
        (201, "Ace"),
        (200, "Ace"),
    ]
    assert refused(pupil.post(f"{path}/start")) == (403, "not_the_organiser")
    assert teacher.post(f"{path}/start").json()["state"] == "running"
    assert pupil.post(f"{path}/pause", json={"paused": True}).json()["you"]["paused"]
    assert "Ace" in teacher.get(f"{path}/results.csv").text
    assert listed(teacher) == listed(pupil) == ["Cup"]
    assert connect().get(path).json()["is_organiser"] is False
    further = pupil.post(f"{path}/players", json={"nickname": "Two", "secret": "s" * 32})
    assert (further.status_code, pupil.get(path).json()["you"]["nickname"]) == (201, "Ace")


def test_a_place_that_an_account_keeps_brings_its_games_under_the_nickname(connect, event):
    cup = event(players="AB").start()
    mia = keep(sign_up(connect(), "Mia"), cup, "A")
    (room,) = seats_of(mia)
    assert sorted(room["names"]) == ["A", "B"]
    assert mia.get("/session").json()["id"] not in room["people"]
    assert listed(keep(sign_up(connect(), "Sam"), cup, "A")) == []
    assert keep(mia, cup, "B").get(cup.path).json()["you"]["nickname"] == "A"
    assert mia.get(cup.path, headers=cup.bearer("B")).json()["you"]["nickname"] == "B"
    cup.play(room["code"])
    cup.step(5)
    assert len(seats_of(mia)) == 2
    assert keep(mia, cup, "organiser").get(cup.path).json()["is_organiser"]


def test_a_renamed_or_removed_player_never_shows_their_accounts_name(connect, event):
    cup = event(players="AB").start()
    (room,) = seats_of(mia := keep(sign_up(connect(), "Mia"), cup, "A"))
    seat = room["names"].index("A")
    cup.post(f"players/{cup.ids['A']}/rename", nickname="Ace")
    assert name_of(mia, room["people"][seat]) == "Ace"
    cup.post(f"players/{cup.ids['A']}/remove")
    assert name_of(mia, room["people"][seat]) is cup.room(room["code"])["names"][seat] is None
    assert refused(mia.post(f"{cup.path}/players", json={"nickname": "X"}))[1] == "player_removed"


def test_a_removed_guest_cannot_come_back_by_making_an_account_of_their_nickname(connect, event):
    cup = event(players=["Pest"])
    cup.post(f"players/{cup.ids['Pest']}/remove")
    again = sign_up(connect(), "Pest").post(f"{cup.path}/players", json={"nickname": "Pest"})
    assert refused(again) == (409, "name_taken")


def test_a_deleted_account_leaves_its_score_and_no_nickname(connect, event):
    cup = event(players="AB").start()
    mia = keep(keep(sign_up(connect(), "Mia"), cup, "A"), cup, "organiser")
    (room,) = seats_of(mia)
    cup.play(room["code"])
    mia.request("DELETE", "/account", json={"password": PASSWORD}).raise_for_status()
    assert cup.column("games") == {"": 1, "B": 1}
    assert {name_of(mia, each) for each in room["people"]} == {None, "B"}
    assert cup.view("A")["you"] is None
