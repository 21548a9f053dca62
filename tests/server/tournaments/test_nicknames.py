import pytest

from tests.support.api import refused, sign_up

LOOK_ALIKE = "\N{CYRILLIC CAPITAL LETTER A}nna"


def join(client, cup, nickname):
    return client.post(f"{cup.path}/players", json={"nickname": nickname})


@pytest.mark.parametrize("typed", ["Anna", "anna", LOOK_ALIKE])
@pytest.mark.parametrize("is_older", [True, False])
def test_an_account_gets_its_own_name_from_a_guest_who_came_first(event, connect, typed, is_older):
    anna = sign_up(connect(), "Anna") if is_older else None
    cup = event("arena", [typed, "Anna 2"]).start()
    [room] = cup.games()
    assert join(anna or sign_up(connect(), "Anna"), cup, "Anna").status_code == 201
    assert cup.column("guest") == {f"{typed} 3": True, "Anna 2": True, "Anna": False}
    assert f"{typed} 3" in cup.room(room)["names"]
    assert refused(cup.join("late", typed)) == (409, "name_taken")


def test_a_removed_guest_does_not_keep_an_older_account_from_its_name(event, connect):
    anna, cup = sign_up(connect(), "Anna"), event("arena", ["Anna"])
    cup.wait(1)
    cup.post(f"players/{cup.ids['Anna']}/remove").raise_for_status()
    assert join(anna, cup, "Anna").status_code == 201


def test_an_account_has_no_claim_to_any_other_nickname(event, connect):
    cup = event("arena", ["Anna"])
    assert refused(join(sign_up(connect(), "Bo"), cup, "Anna")) == (409, "name_taken")


def test_whoever_goes_by_a_name_that_is_not_their_accounts_is_a_guest_everywhere(event, connect):
    cup, anna, bo = event("knockout"), sign_up(connect(), "Anna"), sign_up(connect(), "Bo")
    sign_up(connect(), "Cy")
    join(anna, cup, "Anna")
    join(bo, cup, "Cy")
    view = cup.start().view(boards=1)
    (board,), ((match,),) = view["boards"], view["bracket"]
    room, expected = cup.room(board["room"]), {"Anna": False, "Cy": True}
    assert cup.column("guest") == expected
    assert dict(zip(match["nicknames"], match["guests"], strict=True)) == expected
    assert dict(zip(board["nicknames"], board["guests"], strict=True)) == expected
    assert dict(zip(room["names"], room["guests"], strict=True)) == expected
    assert bo.get("/session").json()["id"] not in room["people"]
