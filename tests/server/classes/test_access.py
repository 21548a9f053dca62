"""Every class route in the API's description, tried by everybody whom it is not for."""

import re

from fourinarow.server.app import API
from tests.support.api import refused
from tests.support.classes import make_class, sign_pupil_in

FOR_ANYBODY = {("GET", "/classes/{code}"), ("POST", "/classes/{code}/session")}


def routes(client, pattern):
    paths = client.app.openapi()["paths"]
    found = {(verb.upper(), path.removeprefix(API)) for path in paths for verb in paths[path]}
    return sorted(each for each in found - FOR_ANYBODY if re.match(pattern, each[1]))


def test_each_class_route_refuses_all_but_those_whom_it_is_for(
    teacher, the_class, amy, bo, connect
):
    guest, other_pupil = connect(), sign_pupil_in(connect(), make_class(bo))
    ids = {"code": the_class["code"], "pupil": the_class["pupils"][0]["id"]}
    for pattern, code, outsiders in (
        (r"/classes/", "not_the_teacher", (amy, other_pupil, bo)),
        (r"/classes$", "not_for_pupils", (amy,)),
        (r"/account/class\b", "not_a_pupil", (teacher, bo)),
    ):
        assert routes(guest, pattern)
        for verb, route in routes(guest, pattern):
            path = re.sub(r"\{(\w+)\}", lambda found: ids.get(found[1], "1"), route)
            body = {"name": "Mine", "pupils": ["Eve"]}
            assert refused(guest.request(verb, path, json=body)) == (401, "signed_out"), route
            for client in outsiders:
                assert refused(client.request(verb, path, json=body)) == (403, code), (verb, route)
    for client in (guest, amy, other_pupil, bo):
        seen = client.get(f"/classes/{ids['code']}").json()
        assert (set(seen), set(seen["pupils"][0])) == ({"name", "pupils"}, {"id", "name"})


def test_a_teacher_cannot_reach_another_classs_pupil_through_their_own(the_class, bo):
    hers = f"/classes/{make_class(bo)['code']}/pupils/{the_class['pupils'][0]['id']}"
    for verb, path in (("PATCH", hers), ("POST", f"{hers}/pictures"), ("DELETE", hers)):
        assert refused(bo.request(verb, path, json={"name": "Eve"})) == (404, "pupil_not_found")
