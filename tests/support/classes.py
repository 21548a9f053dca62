"""A class and its pupils, through the API. Any httpx client will do.

the_class = make_class(teacher := sign_up(connect(), "Teacher"))
amy = sign_pupil_in(connect(), the_class, "Amy")
"""

NAMES = ("Amy", "Ben", "Cara", "Dev")


def new_class(teacher, pupils=NAMES, name="Year 4"):
    return teacher.post("/classes", json={"name": name, "pupils": list(pupils)})


def make_class(teacher, pupils=NAMES, name="Year 4"):
    """The teacher's view."""
    answer = new_class(teacher, pupils, name)
    assert answer.status_code == 201, answer.text
    return answer.json()


def pupil_called(the_class, name):
    return next(each for each in the_class["pupils"] if each["name"] == name)


def tap_pictures(client, the_class, name, pictures=None, **options):
    pupil = pupil_called(the_class, name)
    body = {"pupil": pupil["id"], "pictures": pictures or pupil["pictures"]}
    return client.post(f"/classes/{the_class['code']}/session", json=body, **options)


def sign_pupil_in(client, the_class, name="Amy"):
    answer = tap_pictures(client, the_class, name)
    assert answer.status_code == 200, answer.text
    return client
