import random

import pytest

from fourinarow.server import clock
from fourinarow.server.accounts import store
from fourinarow.server.points import standings
from fourinarow.server.points.leaderboard import leaderboard
from fourinarow.server.points.verification import RankedGame
from fourinarow.server.removal import remove_account
from fourinarow.server.storage import tables
from tests.support.api import sign_up
from tests.support.games import result

POINTS = {"easy": 10, "normal": 30, "expert": 100}


def names(client, **query):
    return [entry["name"] for entry in client.get("/leaderboard", params=query).json()["entries"]]


def test_the_two_orders_and_ties(connect):
    wins = {"busy": [result(seed=n) for n in range(4)], "early": [result("normal")]}
    wins["late"] = [result("normal", finished_at="2020-01-01T00:00:00Z")]
    for name, bodies in wins.items():
        client = sign_up(connect(), name)
        for body in bodies:
            client.post("/results", json=body)
    assert names(connect()) == ["early", "late", "busy"]
    assert names(connect(), order="points") == ["busy", "early", "late"]
    moves = result("normal")["moves"]
    best = {"level": "normal", "side": "first", "discs": len(moves[::2]), "moves": moves}
    you = client.get("/leaderboard", params={"page": 9}).json()["you"]
    assert you == {"rank": 2, "name": "late", "points": 30, "best": best}
    by_points = connect().get("/leaderboard", params={"order": "points"}).json()["entries"]
    assert [entry["best"]["level"] for entry in by_points] == ["easy", "normal", "normal"]
    assert by_points[2]["best"] == best


def test_a_player_with_no_win_still_sees_their_row(connect):
    board = sign_up(connect()).get("/leaderboard").json()
    assert board["entries"] == []
    assert board["you"] == {"rank": None, "name": "player", "points": 0, "best": None}


def test_a_game_counts_in_the_week_when_it_was_finished(connect, wait):
    monday = 1_798_416_000
    assert clock.as_datetime(monday).strftime("%a %T") == "Mon 00:00:00"
    wait(monday + 60 - clock.now())
    client = sign_up(connect())
    for level, moment in (("expert", monday - 1), ("easy", monday)):
        finished_at = clock.as_datetime(moment).isoformat()
        client.post("/results", json=result(level, finished_at=finished_at))
    week = client.get("/leaderboard", params={"period": "week"}).json()["you"]
    assert (week["points"], week["best"]["level"]) == (10, "easy")
    wait(7 * clock.DAY)
    assert (names(client, period="week"), names(client)) == ([], ["player"])


@pytest.mark.integration
def test_pages_and_ranks_agree_with_a_plain_sort(database):
    dice = random.Random(3)
    best, points, result_id = {}, {}, 0
    with database.writing() as connection:
        accounts = [store.create(connection, f"p{n}", "") for n in range(70)]
        for _ in range(250):
            account, level = dice.choice(accounts), dice.choice(list(POINTS))
            length = dice.randint(7, 10)
            win = RankedGame(
                level, 1, dice.getrandbits(32), ("second", "first")[length % 2], "1" * length
            )
            result_id += 10 ** dice.randint(0, 8)
            row = dict.fromkeys(("points", "total", "finished_at", "received_at"), 0)
            row |= {"id": result_id, "player_id": account.id, "outcome": "win"}
            connection.execute(tables.results.insert(), row | win._asdict())
            standings.add_win(connection, account.id, [0], result_id, win, POINTS[level])
            key = (-POINTS[level], (length + 1) // 2, win.side == "first", result_id)
            best[account] = min(best.get(account, key), key)
            points[account] = (points.get(account, [0])[0] - POINTS[level], result_id)
        for account in list(best)[:5]:
            remove_account(connection, account)
            del best[account], points[account]

        for ordering, keys in (("best", best), ("points", points)):
            for rank, account in enumerate(sorted(keys, key=keys.get), 1):
                board = leaderboard(connection, 0, ordering, (rank + 24) // 25, account)
                assert (board.you.rank, board.pages) == (rank, 3)
                assert board.entries[(rank - 1) % 25] == board.you


def test_every_caller_is_told_the_same_number_of_pages(database):
    with database.writing() as connection:
        winless, *winners = [store.create(connection, f"p{n}", "") for n in range(27)]
        for number, account in enumerate(winners, 1):
            win = RankedGame("easy", 1, number, "first", "1212121")
            row = dict.fromkeys(("points", "total", "finished_at", "received_at"), 0)
            row |= {"id": number, "player_id": account.id, "outcome": "win"}
            connection.execute(tables.results.insert(), row | win._asdict())
            standings.add_win(connection, account.id, [0], number, win, 10)
            callers = (None, winless, winners[0], account)
            if number >= 25:
                pages = {leaderboard(connection, 0, "best", 1, each).pages for each in callers}
                assert pages == {number - 24}
