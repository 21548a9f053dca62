from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from fourinarow.content.pictures import PICTURES
from fourinarow.server.quick_games.rule import GONE_AFTER
from tests.support.api import PASSWORD, sign_in, sign_up
from tests.support.quick_games import apply, lose, new_secret, pair, request, room_of, seek
from tests.support.records import record, sync

pytestmark = pytest.mark.usefixtures("still_clock")


def stop(client, secret):
    return client.request("DELETE", "/pairing", json={"secret": secret}).json()["room"]


def refused(client):
    answer = client.post("/pairing", json={"secret": new_secret()})
    return answer.status_code, answer.json()["code"]


def test_a_guest_meets_an_account_on_a_clock_and_under_a_generated_name(connect):
    guest, secret = connect(), new_secret()
    assert [seek(guest, secret, name="call me") for _ in range(2)] == [None, None]
    code = seek(sign_up(connect(), "Ada"))
    assert seek(guest, secret) == stop(guest, secret) == code
    room = room_of(guest, code)
    made_up = [f"{PICTURES[each['picture']]} {each['number']}" for each in room["aliases"]]
    assert (room["names"], room["kind"], room["rated"]) == (made_up, "quick", False)
    assert (room["clock"]["seconds"], room["clock"]["increment"]) == (180, 2)
    assert guest.post(f"/rooms/{code}/accept", json={"secret": secret}).status_code == 200


@pytest.mark.parametrize("seat", [0, 1])
def test_a_program_is_tagged_and_its_game_is_not_rated(connect, seat):
    clients = [sign_up(connect(), name) for name in ("Ada", "Bo")]
    _, code = (seek(client, bot=each == seat) for each, client in enumerate(clients))
    room = room_of(clients[0], code)
    assert (room["bots"], room["rated"]) == ([seat == 0, seat == 1], False)
    lose(clients[0], code, 1 - seat)
    assert [client.get("/account/rating").json()["games"] for client in clients] == [0, 0]


def test_an_account_with_strangers_off_leaves_the_queue_and_is_refused_on_any_device(connect):
    tablet, secret = sign_up(connect(), "Ada"), new_secret()
    phone = connect()
    sign_in(phone, "Ada")
    seek(phone, secret)
    sync(tablet, {"choice:strangers": record("off")})
    answer = phone.post("/pairing", json={"secret": secret})
    assert (answer.status_code, answer.json()["code"]) == (403, "strangers_off")
    assert seek(connect()) is None
    sync(tablet, {"choice:strangers": record("on", at=2)})
    assert seek(phone)


def test_looking_for_someone_new_withdraws_a_rematch_request(connect):
    ada, bo = (sign_up(connect(), name) for name in ("Ada", "Bo"))
    lose(ada, code := pair(ada, bo), 0)
    apply(ada, request(code, 0, "rematch"))
    assert seek(ada, secret := new_secret()) is None
    apply(bo, request(code, 1, "rematch"))
    assert (room_of(bo, code)["game"], seek(ada, secret)) == (1, None)


def test_distant_strengths_meet_only_after_a_wait(connect, wait):
    client, weak, strong = connect(), new_secret(), new_secret()
    found = []
    for _ in range(4):
        wait(4)
        seek(client, weak, strength=1000)
        found.append(bool(seek(client, strong, strength=1400)))
    assert found == [False, False, False, True]


def test_an_accounts_rating_outweighs_the_strength_that_it_claims(connect):
    ada, bo = (sign_up(connect(), name) for name in ("Ada", "Bo"))
    lose(ada, pair(ada, bo), 1)
    assert seek(ada, strength=3000) is None
    assert seek(connect(), strength=1100)


def test_nobody_meets_someone_who_has_left_or_stopped_asking(connect, wait):
    client, secret = connect(), new_secret()
    assert (seek(client, secret), stop(client, secret), seek(client)) == (None, None, None)
    wait(GONE_AFTER + 1)
    assert seek(client) is None
    assert seek(client)


def test_an_account_on_two_devices_meets_neither_itself_nor_two_opponents(connect):
    phone, tablet = sign_up(connect()), connect()
    sign_in(tablet)
    assert (seek(phone), seek(tablet)) == (None, None)
    code = seek(connect())
    assert (bool(code), seek(connect())) == (True, None)
    assert refused(tablet) == (409, "already_playing")
    lose(phone, code, 0)
    assert seek(tablet)


def test_a_deleted_account_stops_seeking(connect):
    client = sign_up(connect())
    seek(client)
    client.request("DELETE", "/account", json={"password": PASSWORD})
    assert seek(connect()) is None


def test_a_guest_who_has_moved_first_less_starts(connect):
    client = connect()
    for leads, starter in (((2, 0), 1), ((-1, 0), 0)) * 4:
        seek(client, lead=leads[0])
        assert room_of(client, seek(client, lead=leads[1]))["starter"] == starter


def test_an_accounts_first_moves_are_counted_by_the_server(connect):
    account, guest, lead = sign_up(connect()), connect(), 0
    for _ in range(12):
        seek(account, lead=-99)
        starter = lose(guest, seek(guest), 0)["starter"]
        lead += 1 if starter == 0 else -1
        assert abs(lead) <= 1


@pytest.mark.integration
def test_a_class_asking_two_workers_at_once_is_paired_off_exactly(connect):
    workers = [connect(), connect(session_days=29)]
    everyone = [new_secret() for _ in range(30)]
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(seek, workers * 30, [each for each in everyone for _ in workers]))
    rooms = Counter(seek(workers[0], secret) for secret in everyone)
    assert (len(rooms), set(rooms.values())) == (15, {2})


def test_the_host_can_turn_quick_games_off(connect):
    client = connect(quick_pairing=False)
    assert [each.get("/pairing").json()["enabled"] for each in (client, connect())] == [False, True]
    assert refused(client) == (403, "pairing_off")


def test_the_limit_counts_an_addresses_searches_and_not_their_repeats(connect):
    client, secret = connect(searches_per_hour=1), new_secret()
    assert [seek(client, secret) for _ in range(3)] == [None] * 3
    assert refused(client) == (429, "too_many_rooms")
    assert seek(connect("192.0.2.2", searches_per_hour=1))


def test_a_full_server_pairs_nobody(connect):
    client = connect(rooms=0)
    seek(client)
    assert refused(client) == (503, "rooms_full")
