import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.api import client_of, new_account, sign_in, sign_up
from tests.support.games import result
from tests.support.profiles import fill_in, sign_out, submit
from tests.support.rooms import play_quick_game
from tools.local_server import LocalServer


@pytest.fixture
def own_server():
    with LocalServer() as server:
        yield server


@pytest.mark.slow
def test_the_leaderboard_opens_on_points_and_refreshes_itself(device):
    with LocalServer() as server, client_of(server) as steady, client_of(server) as strong:
        sign_up(steady, "Steady")
        for seed in range(4):
            steady.post("/results", json=result(seed=seed)).raise_for_status()
        page = device(server.url)
        page.clock.install()
        page.goto("leaderboard/")
        names = page.locator("#board tbody th")
        expect(names).to_have_text(["Steady"])
        sign_up(strong, "Strong").post("/results", json=result("normal")).raise_for_status()
        page.clock.fast_forward(20_000)
        expect(names).to_have_text(["Steady", "Strong"])
        expect(page.get_by_role("row", name="1 Steady 40 Easy")).to_be_visible()
        page.get_by_label("Fastest win").check()
        expect(names).to_have_text(["Strong", "Steady"])


@pytest.mark.slow
def test_rated_games_reach_the_rating_tab_and_the_graph(device, own_server):
    page = device(own_server.url)
    page.goto("leaderboard/")
    page.get_by_label("Rating").check()
    expect(page.get_by_text("Nobody has a rating yet.")).to_be_visible()
    expect(page.locator("#nobody").get_by_role("link")).to_contain_text("Sign in")
    expect(page.get_by_label("This week")).to_be_hidden()
    page.goto("me/")
    expect(page.locator("#progress")).to_be_visible()
    expect(page.locator("#rating")).to_be_hidden()
    submit(page, "#sign-up", "Ada")
    page.goto("me/")
    expect(page.get_by_text("You get a rating when")).to_be_visible()
    page.goto("leaderboard/")
    page.get_by_label("Rating").check()
    expect(page.locator("#nobody").get_by_role("link")).to_have_text("Find an opponent")
    page.goto("me/")

    ada, bo = client_of(own_server), sign_up(client_of(own_server), "Bo")
    sign_in(ada, "Ada")
    play_quick_game(own_server, winner=bo, loser=ada)
    play_quick_game(own_server, winner=ada, loser=bo)
    page.reload()
    expect(page.get_by_role("img", name="Your rating went from 902 to 1,014.")).to_be_visible()
    page.get_by_text("Game by game").click()
    expect(page.locator("#rated td")).to_have_text(["1,014", "902"])
    assert_accessible(page)

    page.goto("leaderboard/")
    page.get_by_label("Rating").check()
    own_row = page.get_by_role("row", name="1 Ada you 1,014, not sure yet 2")
    expect(own_row).to_be_visible()
    assert_accessible(page)
    page.goto("account/")
    page.get_by_role("button", name="Hide me from the leaderboard").click()
    expect(page.get_by_text("You are hidden.")).to_be_visible()
    page.goto("leaderboard/")
    page.get_by_label("Rating").check()
    expect(page.locator("#board tbody td:first-child")).to_have_text(["1", "–"])
    expect(page.locator("#you-are-hidden")).to_be_visible()
    ada.put("/account/hiding", json={"hidden": False}).raise_for_status()
    page.get_by_label("Points").check()
    expect(page.get_by_text("Nobody is here yet.")).to_be_visible()
    page.get_by_label("Rating").check()
    expect(own_row).to_be_visible()
    own_server.kill()
    page.get_by_label("Points").check()
    expect(page.get_by_text("Nobody is here yet.")).to_be_visible()
    page.get_by_label("Rating").check()
    expect(own_row).to_be_visible()
    expect(page.locator("#state")).to_contain_text("This is the last copy")


@pytest.mark.slow
def test_a_clubs_list_is_kept_from_a_guest_even_as_a_copy_on_a_shared_device(device):
    with LocalServer(sign_up="code", join_code="pond") as server, client_of(server) as member:
        new_account(member, "Emma", join_code="pond")
        member.post("/results", json=result()).raise_for_status()
        page = device(server.url)
        page.goto("leaderboard/")
        expect(page.locator("#state")).to_contain_text("only players who are signed in")
        page.get_by_role("link", name="Sign in").click()
        fill_in(page, "#sign-in", "Emma")
        expect(page.locator("#manage")).to_be_visible()
        page.goto("leaderboard/")
        expect(page.locator("#board")).to_contain_text("Emma")
        sign_out(page)
        page.context.route("**/api/v1/leaderboard*", lambda route: route.abort())
        page.goto("leaderboard/")
        expect(page.locator("#state")).to_contain_text("There is no copy")
        expect(page.locator("#board")).to_be_hidden()
