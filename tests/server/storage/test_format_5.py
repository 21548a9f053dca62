"""What format 5 makes of rows that earlier servers accepted."""

from sqlalchemy import insert, text

from fourinarow import Board
from fourinarow.server import clock
from fourinarow.server.accounts import store
from fourinarow.server.points.leaderboard import leaderboard
from fourinarow.server.points.results import tally
from fourinarow.server.points.standings import ALL_TIME, merit_of, sort_key
from fourinarow.server.points.verification import RankedGame
from fourinarow.server.storage.schema import migrate
from fourinarow.server.storage.tables import results, standings

GRID = "0000000" * 2 + "1000000" + "1200000" * 3  # a win in four discs
NAMES = ["anna", "\u0430nna", "\u0301"]


def test_grids_become_moves_and_old_names_keep_working(at_format):
    now = clock.now()
    periods = [ALL_TIME, clock.week_of(now)]
    adding = (
        "INSERT INTO players (name, name_key, password_hash, created_at) VALUES (:n, :n, '', 0)"
    )
    with at_format("4").writing() as connection:
        connection.execute(text(adding), [{"n": name} for name in NAMES])
        wins = [(1, "343434713"), (2, "12121737251"), (2, GRID)]
        for seed, (player, moves) in enumerate(wins, 1):
            game = RankedGame("easy", 1, seed, "first", moves)
            row = {"player_id": player, "outcome": "win", "points": 10, "total": 10}
            row |= {"finished_at": now, "received_at": now}
            connection.execute(insert(results), game._asdict() | row)
        for player, best, points in ((1, 1, 10), (2, 2, 20)):
            merit = merit_of(RankedGame("easy", 1, best, "first", wins[best - 1][1]))
            row = {"player_id": player, "points": points, "best_result_id": best}
            row |= {"points_key": sort_key(points, best), "best_key": sort_key(merit, best)}
            connection.execute(insert(standings), [row | {"period": each} for each in periods])

        migrate(connection)

        accounts = [store.named(connection, name) for name in NAMES]
        assert [account.name for account in accounts] == NAMES
        assert store.is_taken(connection, "ann\u0430")
        assert tally(connection, accounts[1])["easy"] == {"win": 2, "draw": 0, "loss": 0}
        for period in periods:
            boards = [leaderboard(connection, period, "best", 1, each) for each in accounts[:2]]
            assert [(each.you.rank, each.you.points) for each in boards] == [(2, 10), (1, 20)]
            best = boards[0].entries[0].best
            assert (best.discs, best.moves) == (4, Board.parse(" ".join(GRID)).notation)
