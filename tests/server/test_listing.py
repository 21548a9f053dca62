import pytest
from sqlalchemy import insert

from fourinarow.server.accounts import store
from fourinarow.server.listing import set_hidden
from fourinarow.server.moderation.players import lift_suspension, remove_result, suspend
from fourinarow.server.points.leaderboard import leaderboard
from fourinarow.server.points.standings import add_win
from fourinarow.server.points.verification import RankedGame
from fourinarow.server.ratings.leaderboard import rating_list
from fourinarow.server.storage.rating_tables import rating_counts, ratings
from fourinarow.server.storage.tables import results
from tests.support.api import PASSWORD, refused, sign_in
from tests.support.games import result
from tests.support.quick_games import lose, pair

pytestmark = pytest.mark.usefixtures("still_clock")

LISTS = [
    *(f"/leaderboard?order={o}&period={p}" for o in ("best", "points") for p in ("all", "week")),
    "/ratings",
]
BOTH, ONLY_BO = {((1, "Ada"), (2, "Bo"))}, {((1, "Bo"),)}


def shown(client):
    """The different things that the lists say."""
    lists = (client.get(each).json()["entries"] for each in LISTS)
    return {tuple((entry["rank"], entry["name"]) for entry in each) for each in lists}


def hide(client, hidden=True):
    assert client.put("/account/hiding", json={"hidden": hidden}).json() == {"hidden": hidden}


def beat(ada, bo):
    ada.post("/results", json=result("normal", seed=1)).raise_for_status()
    bo.post("/results", json=result()).raise_for_status()
    lose(ada, pair(ada, bo), 1)


def test_a_hidden_player_is_on_no_list_leaves_no_gap_and_sees_their_own_points(ada, bo):
    beat(ada, bo)
    assert (shown(bo), ada.get("/account/hiding").json()) == (BOTH, {"hidden": False})
    hide(ada)
    hide(ada)
    assert shown(bo) == shown(ada) == ONLY_BO
    assert [bo.get(each).json()["you"]["rank"] for each in LISTS] == [1] * len(LISTS)
    own = [ada.get(each).json()["you"] for each in LISTS]
    assert {each["rank"] for each in own} == {None}
    assert [each.get("points") or each["rating"] for each in own] == [30, 30, 30, 30, 1098]
    assert (ada.get("/session").json()["points"], ada.get("/account/data").json()["hidden"]) == (
        30,
        True,
    )
    hide(ada, False)
    hide(ada, False)
    assert shown(bo) == BOTH


def test_what_is_won_while_hidden_stays_hidden_and_counts_afterwards(ada, bo, database):
    hide(ada)
    beat(ada, bo)
    ada.post("/results", json=result("normal", seed=2)).raise_for_status()
    assert shown(bo) == ONLY_BO
    with database.writing() as connection:
        remove_result(connection, None, ada.get("/session").json()["id"], 1)
    assert shown(bo) == ONLY_BO
    hide(ada, False)
    assert shown(bo) == BOTH


def test_the_end_of_a_suspension_does_not_show_a_hidden_player(ada, bo, database):
    beat(ada, bo)
    hide(ada)
    public_id = ada.get("/session").json()["id"]
    for change in (suspend, lift_suspension):
        with database.writing() as connection:
            change(connection, None, public_id)
        assert shown(bo) == ONLY_BO
    sign_in(ada, "Ada")
    ada.request("DELETE", "/account", json={"password": PASSWORD}).raise_for_status()
    assert shown(bo) == ONLY_BO


@pytest.mark.parametrize("rule", [{"sign_up": "closed"}, {"sign_up": "code", "join_code": "pond"}])
def test_where_not_everybody_can_sign_up_only_those_signed_in_read_the_lists(connect, ada, rule):
    club = connect(**rule)
    assert {refused(club.get(each)) for each in LISTS} == {(401, "lists_private")}
    sign_in(club, "Ada")
    assert {club.get(each).json()["public"] for each in LISTS} == {False}
    assert {connect().get(each).json()["public"] for each in LISTS} == {True}


def test_hidden_players_cost_a_reader_nothing(database):
    if not database.file:
        pytest.skip("This counts SQLite's steps")

    def add_player(connection, number, hidden):
        account, win = (
            store.create(connection, f"p{number}", ""),
            RankedGame("easy", 1, 1, "first", "1"),
        )
        row = dict.fromkeys(("points", "total", "finished_at", "received_at"), 0) | win._asdict()
        connection.execute(
            insert(results).values(id=number, player_id=account.id, outcome="win", **row)
        )
        add_win(connection, account.id, [0], number, win, 10)
        rated = {"rating": 1000, "deviation": 1, "games": 1, "listed": not hidden}
        connection.execute(insert(ratings).values(player_id=account.id, **rated))
        set_hidden(connection, account.id, hidden)
        return account

    def steps(connection):
        taken, driver = [], connection.connection.driver_connection
        driver.set_progress_handler(lambda: taken.append(1), 1)
        for order in ("best", "points"):
            leaderboard(connection, 0, order, 1, reader)
        assert len(rating_list(connection, 1, reader).entries) == 1
        driver.set_progress_handler(None, 1)
        return len(taken)

    with database.writing() as connection:
        reader = add_player(connection, 1, False)
        connection.execute(insert(rating_counts).values(rating=1000, players=1))
        add_player(connection, 2, True)
        steps(connection)  # which prepares the statements
        before = steps(connection)
        for number in range(3, 30):
            add_player(connection, number, True)
        assert steps(connection) == before


def test_ranks_are_counted_along_an_index_alone(database):
    if not database.file:
        pytest.skip("This reads SQLite's plans")
    asked = []
    with database.reading() as connection:
        driver = connection.connection.driver_connection
        driver.set_trace_callback(asked.append)
        for order in ("best", "points"):
            leaderboard(connection, 0, order, 1, None)
        driver.set_trace_callback(None)
        counts = [each for each in asked if "count(" in each]
        plans = [driver.execute(f"EXPLAIN QUERY PLAN {each}").fetchone()[-1] for each in counts]
    assert ["COVERING INDEX" in each for each in plans] == [True] * 4
