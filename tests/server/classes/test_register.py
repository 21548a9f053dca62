from tests.support.classes import NAMES


def test_a_pupil_signs_in_to_the_class_that_was_pasted(the_class, amy):
    own = amy.get("/account/class").json()
    assert [each["name"] for each in own["pupils"]] == list(NAMES)
    assert amy.get("/session").json()["class_id"] == own["id"] == the_class["id"]
    assert amy.post("/sessions", json={"ids": []}).json()["accounts"][0]["class_id"] == own["id"]
