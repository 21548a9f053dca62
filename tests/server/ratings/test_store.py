from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from sqlalchemy import func, select

from fourinarow.server.accounts import store as accounts
from fourinarow.server.games.changes import FinishedRoomGame
from fourinarow.server.ratings.leaderboard import rating_list
from fourinarow.server.ratings.skill import MOST_FROM_ONE_OPPONENT
from fourinarow.server.ratings.store import rate_game, skill_of
from fourinarow.server.removal import remove_account
from fourinarow.server.storage.rating_tables import rating_changes
from tests.support.api import PASSWORD
from tests.support.quick_games import apply, lose, open_game, pair, request, room_of

pytestmark = pytest.mark.usefixtures("still_clock")

UNRATED = {"rating": None, "uncertain": True, "games": 0, "history": []}


def own(client):
    return client.get("/account/rating").json()


def listed(client):
    entries = client.get("/ratings").json()["entries"]
    return [(each["rank"], each["name"], each["rating"], each["games"]) for each in entries]


def changes_in(code, *seated):
    return [room_of(each, code)["ratings"][seat]["change"] for seat, each in enumerate(seated)]


def rate(connection, number, *ids, winner=0):
    game = FinishedRoomGame(number, "", None, True, ids, winner, "four", [0, 1], None)
    rate_game(connection, game)


def test_a_win_and_a_loss_show_in_the_room_the_list_and_the_accounts_data(ada, bo):
    code = pair(ada, bo)
    assert room_of(ada, code)["ratings"][0] == {"rating": 1000, "uncertain": True, "change": None}
    lose(ada, code, 1)
    assert changes_in(code, ada, bo) == [98, -98]
    assert listed(ada) == [(1, "Ada", 1098, 1), (2, "Bo", 902, 1)]
    you = {"rank": 2, "name": "Bo", "rating": 902, "uncertain": True, "games": 1}
    assert bo.get("/ratings").json()["you"] == you
    assert [point["rating"] for point in own(bo)["history"]] == [902]
    assert bo.get("/account/data").json()["rating"] == own(bo)


def test_both_resigning_at_once_and_again_is_one_change(ada, bo):
    code = pair(ada, bo)
    open_game(ada, code)
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda seat: apply(ada, request(code, seat, "resign")), (0, 1, 0, 1)))
    assert [entry[2:] for entry in listed(ada)] == [(1098, 1), (902, 1)]


def test_a_finish_that_is_undone_leaves_no_rating(ada, bo):
    def fail(_connection, _game):
        raise OSError("disk full")

    code = pair(ada, bo)
    ada.app.state.games.on_finish.append(fail)
    with pytest.raises(OSError, match="disk full"):
        lose(ada, code, 1)
    assert (room_of(ada, code)["result"], own(ada)) == (None, UNRATED)


def test_an_aborted_game_and_one_with_a_guest_are_not_rated(ada, bo, connect, database):
    code = pair(ada, bo)
    open_game(ada, code, "4")
    with database.writing() as connection:
        ada.app.state.games.end(connection, code)
    assert lose(ada, pair(ada, connect()), 1)["result"]["winner"] == 0
    assert (own(ada), own(bo), listed(ada)) == (UNRATED, UNRATED, [])


@pytest.mark.parametrize("moves", ["", "4", "44"])
@pytest.mark.parametrize("ending", ["resign", "call_off", "forfeit", "abort"])
def test_a_game_ends_as_rated_exactly_when_it_has_moved_ratings(ada, bo, database, moves, ending):
    open_game(ada, code := pair(ada, bo), moves)
    if ending in ("resign", "call_off"):
        apply(ada, request(code, 0, ending))
    with database.writing() as connection:
        ada.app.state.games.end(connection, code, 0 if ending == "forfeit" else None)
    room, counts = room_of(ada, code), moves == "44" and ending in ("resign", "forfeit")
    assert (room["rated"], own(ada)["games"]) == (counts, counts)
    assert (room["result"]["by"] == "aborted") == (not counts and ending != "forfeit")


def test_rematches_are_rated_until_the_bound(ada, bo):
    code, changes = pair(ada, bo), []
    for game in range(1, 7):
        lose(ada, code, 1)
        changes.append(changes_in(code, ada, bo))
        apply(ada, *(request(code, seat, "rematch", game) for seat in (0, 1)))
    assert (changes[1][0] > 0, changes[-1]) == (True, [0, 0])
    assert (own(ada)["rating"], own(ada)["games"]) == (1000 + MOST_FROM_ONE_OPPONENT, 6)


def test_a_rating_goes_with_its_account_even_in_the_middle_of_a_rematch(ada, bo, database):
    code = pair(ada, bo)
    lose(ada, code, 1)
    apply(ada, *(request(code, seat, "rematch") for seat in (0, 1)))
    ada.request("DELETE", "/account", json={"password": PASSWORD}).raise_for_status()
    assert not room_of(bo, code)["rated"]
    assert lose(bo, code, 0)["result"]["winner"] == 1
    assert listed(bo) == [(1, "Bo", 902, 1)]
    with database.reading() as connection:
        assert connection.scalar(select(func.count()).select_from(rating_changes)) == 1


@pytest.mark.integration
def test_pages_and_ranks_equal_a_recount_after_batches_at_once_and_deletions(database):
    random = Random(1)
    with database.writing() as connection:
        everyone = [accounts.create(connection, f"p{number}", "") for number in range(70)]
    ids = [each.id for each in everyone]
    games = [
        *zip(ids[::2], ids[1::2], strict=True),
        *(random.sample(ids[:20], 2) for _ in range(45)),
    ]

    def finish_batch(start):
        with database.writing() as connection:
            for number in range(start, start + 5):
                rate(connection, number, *games[number])

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(finish_batch, range(0, len(games), 5)))
    with database.writing() as connection:
        for _ in range(5):
            remove_account(connection, everyone.pop(random.randrange(len(everyone))))
        ratings = {each.name: skill_of(connection, each.id).rating for each in everyone}
        pages = [rating_list(connection, page, everyone[-1]) for page in (1, 2, 3, 4)]
    entries = [entry for page in pages for entry in page.entries]
    assert [(len(page.entries), page.pages) for page in pages] == [
        (25, 3),
        (25, 3),
        (15, 3),
        (0, 3),
    ]
    assert {each.name: each.rating for each in entries} == ratings
    assert [each.rating for each in entries] == sorted(ratings.values(), reverse=True)
    assert pages[0].you in entries
    for each in entries:
        assert each.rank == 1 + sum(other > each.rating for other in ratings.values())
        assert each.games == sum(ids[int(each.name[1:])] in game for game in games)
