"""The soak's checks can fail. The soak itself is `python -m benchmarks.soak`."""

from benchmarks.soak import memory
from benchmarks.soak.ledger import Account, Ledger, Room
from tests.support.api import sign_up
from tests.support.games import result


def test_the_ledger_names_each_write_that_the_server_lacks(connect):
    client, game = sign_up(connect(), "Ada"), result()
    points = client.post("/results", json=game).json()["total"]
    code = client.post("/rooms", json={"secret": "a" * 32}).json()["code"]
    account = Account(dict(client.cookies), [game["moves"]], points)
    ledger = Ledger({"Ada": account}, {code: Room()})
    assert ledger.lost_writes(connect()) == []

    account.games.append("1212121")
    account.points += 10
    ledger.accounts["Bo"] = Account({})
    ledger.rooms = {code: Room("4", {"winner": 0, "by": "time"}), "ABSENT": Room()}
    ledger.tournaments["ABSENT"] = {"Cy": 1}
    assert ledger.lost_writes(connect()) == [
        "a result of Ada",
        "points of Ada",
        "the account of Bo",
        f"a move in {code}",
        f"the result in {code}",
        "room ABSENT",
        "the score of Cy",
    ]


def test_a_leak_is_growth_but_warming_up_and_a_spike_are_not():
    assert memory.growth([100 + second / 60 for second in range(600)]) > memory.MOST_GROWTH
    assert memory.growth([80] * 100 + [100] * 490 + [160] * 10) == 0
