from datetime import datetime

import pytest
from sqlalchemy import insert

from fourinarow import Board, choose_move
from fourinarow.server import clock
from fourinarow.server.accounts.store import create
from fourinarow.server.points.results import past_games, tally
from fourinarow.server.storage.tables import results
from tests.support.api import PASSWORD, refusal, refused, sign_up
from tests.support.games import game_against, lost_game, result


def drawn_game(level, seed, side):
    games = (game_against(level, seed, side, "normal", attempt) for attempt in range(500))
    return next(game for game in games if game.winner is None)


def test_wins_earn_their_points_and_other_games_are_recorded(connect):
    client = sign_up(connect())
    bodies = [result("easy", points=9999), result("normal", side="second"), result("expert")]
    bodies += [result("normal", 2, game=lost_game), result("normal", 3, game=drawn_game)]
    answers = [tuple(client.post("/results", json=body).json().values()) for body in bodies]
    assert answers == [(10, 10), (30, 40), (100, 140), (0, 140), (0, 140)]
    history = client.get("/results").json()
    assert history["tally"]["normal"] == {"win": 1, "draw": 1, "loss": 1}
    assert [game["moves"] for game in history["games"]] == [each["moves"] for each in bodies[::-1]]


def test_a_retry_gets_the_original_answer(connect):
    client = sign_up(connect())
    client.post("/results", json=result())
    client.post("/results", json=result(seed=2))
    again = client.post("/results", json=result())
    assert (again.status_code, again.json()) == (200, {"points": 10, "total": 10})


def test_a_seed_earns_once_even_with_another_game(connect):
    client = sign_up(connect())
    client.post("/results", json=result())
    assert "different game" in refusal(client.post("/results", json=result(side="second")), 422)


def test_a_game_that_was_not_played_is_refused_with_the_reason(connect):
    client = sign_up(connect())
    assert choose_move(Board.parse("1"), "expert", 1) != 1
    for changes, reason in [
        ({"moves": "1212121"}, "Move 2 is not the move that expert would have made"),
        ({"moves": result("expert")["moves"][:-1]}, "not finished"),
        ({"moves": "4444444"}, "column 4 is full"),
        ({"moves": "12121212"}, "the game ended"),
        ({"seed": 2}, "would have made"),
        ({"side": "second"}, "would have made"),
        ({"level": "hop-easy"}, "ranked"),
        ({"moves": "0000000" * 2 + "1000000" + "1200000" * 3}, "move 1 is 0"),
        ({"seed": 2**32}, "'seed'"),
        ({"revision": 0}, "'revision'"),
    ]:
        assert reason in refusal(client.post("/results", json=result("expert") | changes), 422)
    assert client.get("/results").json()["games"] == []


def test_a_win_over_an_earlier_revision_verifies_as_that_revision_alone(connect):
    client = sign_up(connect())
    moves = "7444263443166664733331116517177722"
    old = {"level": "expert", "seed": 1880712864, "side": "second", "moves": moves}
    assert "would have made" in refusal(client.post("/results", json=old | {"revision": 2}), 422)
    assert client.post("/results", json=old | {"revision": 1}).json()["points"] == 100


def test_an_unknown_revision_is_a_passing_failure(connect):
    answer = sign_up(connect()).post("/results", json=result(revision=99))
    assert "revision 99" in refusal(answer, 503)


def test_a_game_waits_until_its_player_signs_in(connect):
    assert refused(connect().post("/results", json=result())) == (401, "signed_out")


@pytest.mark.parametrize("player", ["player", "somebody else", None])
def test_a_game_that_names_its_player_counts_for_nobody_and_can_be_sent_again(connect, player):
    """A page keeps its game after any refusal but 422, and shows the refusal's `detail`."""
    client = sign_up(connect(results_per_day=1))
    answer = client.post("/results", json=result(player=player))
    assert refused(answer) == (409, "outdated_caller")
    assert "Reload" in answer.json()["detail"]
    assert client.get("/results").json()["games"] == []
    assert client.post("/results", json=result()).json() == {"points": 10, "total": 10}


def test_a_game_as_a_page_of_0_1_0_sends_it_goes_to_the_account_in_its_header(connect):
    tablet, guest = connect(), {"Fourinarow-Account": "none"}
    for name in ("Bo", "Ann"):
        body = {"name": name, "password": PASSWORD}
        ann = {
            "Fourinarow-Account": tablet.post("/accounts", json=body, headers=guest).json()["id"]
        }
    sign_up(tablet, "Cy")
    sent = result(finished_at="2026-01-02T03:04:05.678Z")
    assert tablet.post("/results", json=sent, headers=ann).status_code == 201
    assert [each["name"] for each in tablet.get("/leaderboard").json()["entries"]] == ["Ann"]


def test_a_finishing_time_is_capped_at_receipt(connect):
    client = sign_up(connect())
    for seed, moment in enumerate(["9999-12-31T23:59:59-12:00", "0001-01-01T00:00:00+12:00"]):
        assert client.post("/results", json=result(seed=seed, finished_at=moment)).is_success
    latest = client.get("/results").json()["games"][0]["finished_at"]
    assert 0 <= clock.now() - datetime.fromisoformat(latest).timestamp() < clock.HOUR


def test_no_list_of_results_reveals_a_seed(connect):
    client = sign_up(connect())
    client.post("/results", json=result(seed=3141592653))
    for route in ("/results", "/leaderboard"):
        text = client.get(route).text
        assert "moves" in text
        assert "3141592653" not in text


def test_an_unknown_level_is_a_passing_failure_that_costs_no_allowance(connect):
    client = sign_up(connect(results_per_day=1))
    answer = client.post("/results", json=result() | {"level": "newcomer"})
    assert (answer.status_code, answer.json()["code"]) == (503, "unknown_level")
    assert int(answer.headers["retry-after"]) > 0
    assert client.post("/results", json=result()).status_code == 201


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
def test_a_page_of_history_takes_as_many_steps_at_ten_times_the_games(database):

    def steps_with(games):
        steps = []
        with database.writing() as connection:
            account = create(connection, str(games), "")
            row = result() | {"player_id": account.id, "outcome": "win", "points": 0, "total": 0}
            times = ({"seed": n, "finished_at": n, "received_at": n} for n in range(games))
            connection.execute(insert(results), [row | each for each in times])
            sqlite = connection.connection.driver_connection
            sqlite.set_progress_handler(lambda: steps.append(1), 1)
            tally(connection, account)
            assert len(past_games(connection, account, 0, 20)) == 20
            sqlite.set_progress_handler(None, 1)
        return len(steps)

    assert steps_with(1000) < 1.1 * steps_with(100)


def test_points_past_the_daily_limit_wait_for_the_next_day(connect, wait):
    client = sign_up(connect(points_per_day=100))
    assert client.post("/results", json=result("expert")).status_code == 201
    backdated = result(finished_at="2020-01-01T00:00:00Z")
    assert "daily limit" in refusal(client.post("/results", json=backdated), 429)
    assert client.post("/results", json=result("normal", game=lost_game)).status_code == 201
    wait(clock.DAY + 1)
    assert client.post("/results", json=backdated).json() == {"points": 10, "total": 110}


def test_refused_results_count_toward_the_limit_but_retries_do_not(connect):
    client = sign_up(connect(results_per_day=2))
    bodies = [result(), result(), result(seed=2, moves="44"), result(seed=3), result()]
    statuses = [client.post("/results", json=body).status_code for body in bodies]
    assert statuses == [201, 200, 422, 429, 200]


def test_a_game_that_must_be_sent_again_costs_none_of_the_allowance(connect):
    client = sign_up(connect(results_per_day=1))
    bodies = [result(revision=99), result(revision=99), result()]
    assert [client.post("/results", json=body).status_code for body in bodies] == [503, 503, 201]
