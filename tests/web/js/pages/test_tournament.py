import re
from collections import defaultdict

import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.profiles import new_name, submit
from tests.support.screen import (
    button,
    expect_moves,
    play_online,
    private_link,
)
from tests.support.tour import CHECKS, layout_faults
from tests.support.waiting import eventually
from tests.support.workbook import rows_in
from tools.local_server import LocalServer

WALL = {"width": 1366, "height": 768}
IN_A_GAME = re.compile(r"/online/\?room=")
PAIRING_MS = 30_000
TOURNAMENTS = re.compile("/api/v1/tournaments")
OVERFLOWING = """() => [...document.querySelectorAll("html, #display, #display > *, #rows ol")]
  .filter((box) => box.scrollHeight > box.clientHeight + 2).map((box) => box.id || box.tagName)"""


def organise(device, kind, url=None):
    wall = device(url, fixed_seed=False, viewport=WALL)
    wall.goto("tournament/")
    wall.get_by_label("Its name").fill("<i>Cup")
    wall.get_by_role("radio", name=kind).check()
    button(wall, "Make the tournament").click()
    expect(wall.locator("#code")).to_have_text(re.compile(r"\w{4}-\w{4}"))
    return wall


def join(device, wall, nickname):
    page = device(fixed_seed=False)
    page.goto(wall.url)
    page.get_by_label("Your nickname").fill(nickname)
    page.keyboard.press("Enter")
    expect(page.locator("#nickname")).to_have_text(nickname)
    return page


def join_unseen(wall, count):
    route = f"api/v1/tournaments/{wall.locator('#code').inner_text()}/players"
    for number in range(count):
        entry = {"secret": f"{number:032}", "nickname": f"Player {number}"}
        assert wall.request.post(route, data=entry).status == 201


def pair_in_a_game(wall, players):
    """Two nicknames, the starter's first, if those two are at an unfinished game."""
    wall.title()  # Playwright hears of a page's new address only during a call.
    rooms = defaultdict(list)
    for nickname, page in players.items():
        if IN_A_GAME.search(page.url):
            rooms[page.url.rpartition("=")[2]].append(nickname)
    for code, pair in rooms.items():
        room = wall.request.get(f"api/v1/rooms/{code}").json()
        if len(pair) == 2 and room["result"] is None:
            return sorted(pair, key=lambda nickname: nickname != room["names"][room["starter"]])
    return None


def play_next_game(wall, players):
    """Whoever moves first wins. Gives the winner's nickname, then the loser's."""
    pair = eventually(lambda: pair_in_a_game(wall, players), PAIRING_MS / 1000)
    play_online(*(players[each] for each in pair), "1212121")
    expect_moves(players[pair[1]], "1212121")
    return pair


def end_early(wall):
    button(wall, "Manage").click()
    button(wall, "End it now").click()
    wall.get_by_role("dialog", name="End the tournament now?").get_by_text("End it now").click()


@pytest.mark.slow
def test_five_players_are_taken_through_a_knockout_to_its_podium(device):
    wall = organise(device, "Knockout")
    players = {name: join(device, wall, name) for name in ("Ada", "Bo", "Cy", "Di", "<b>Ed")}
    button(wall, "Start").click()
    expect(wall.locator(".bracket h3")).to_have_text(["Quarter-finals", "Semi-finals", "Final"])
    expect(wall.locator("four-board .rack")).to_have_count(2)
    games = [play_next_game(wall, players) for _ in range(3)]
    expect(players[games[0][1]].get_by_text("You are out")).to_be_visible(timeout=PAIRING_MS)
    champion, second = play_next_game(wall, players)

    expect(wall.locator("[data-rank='1'] bdi")).to_have_text(champion)
    expect(wall.locator("[data-rank='2'] bdi")).to_have_text(second)
    expect(wall.locator("[data-rank='3'] bdi")).to_have_count(2)
    expect(players[champion].get_by_text("You came first!")).to_be_visible(timeout=PAIRING_MS)
    assert_accessible(wall)


@pytest.mark.slow
def test_an_arena_pairs_a_late_joiner_and_goes_on_without_a_player_who_leaves(device):
    wall = organise(device, "Arena")
    players = {name: join(device, wall, name) for name in ("Ada", "Bo")}
    button(wall, "Start").click()
    for page in players.values():
        expect(page).to_have_url(IN_A_GAME, timeout=PAIRING_MS)
    players["=Late"] = join(device, wall, "=Late")
    expect(players["=Late"].get_by_text("Waiting for an opponent")).to_be_visible()
    expect(wall.get_by_role("timer")).to_contain_text("19:")
    winner, leaver = play_next_game(wall, players)
    players.pop(leaver).close()
    # The late joiner is paired with either. If it is the leaver, that game is aborted first.
    expect(wall.locator("#boards figure", has_text=winner).filter(has_text="=Late")).to_be_visible(
        timeout=4 * PAIRING_MS
    )
    second_winner, _ = play_next_game(wall, players)
    end_early(wall)

    with wall.expect_download() as download:
        button(wall, "Results as a spreadsheet").click()
    _, *rows = rows_in(download.value.path())
    points = {leaver: 0, winner: 2, "=Late": 0}
    points[second_winner] += 2
    assert {nickname: won for nickname, _, won, _ in rows} == points
    expect(wall.locator("[data-rank='1']")).to_contain_text(second_winner)


@pytest.mark.slow
def test_a_player_pauses_in_a_game_and_is_told_what_the_organiser_does(device):
    wall = organise(device, "Arena")
    ada, bo = (join(device, wall, name) for name in ("Ada", "Bo"))
    button(wall, "Start").click()
    for page in (ada, bo):
        expect(page).to_have_url(IN_A_GAME, timeout=PAIRING_MS)
    button(ada, "Pause").click()
    expect(button(ada, "Pause")).to_have_attribute("aria-pressed", "true")
    button(wall, "Manage").click()
    button(wall, "Remove Bo").click()
    wall.locator("[value=yes]").click()
    expect(bo.locator("#status, #state")).to_contain_text(re.compile("(took|has taken) you out"))
    expect(ada.get_by_text("You are taking a break")).to_be_visible(timeout=PAIRING_MS)
    button(wall, "Resume Ada").click()
    expect(ada.get_by_text("Waiting for an opponent")).to_be_visible()
    expect(button(wall, "Pause Ada")).to_be_focused()
    button(wall, "Pause Ada").click()
    expect(ada.locator("#advice")).to_contain_text("The organiser has given you a break.")


@pytest.mark.slow
def test_a_player_keeps_their_place_through_a_reload_and_a_dead_network(device):
    wall = organise(device, "Arena")
    page = join(device, wall, "<b>Ada")
    button(page, "Pause").click()
    expect(wall.locator("#rows")).to_contain_text("resting")
    page.goto("tournament/")
    page.get_by_label("Have a code?").fill(wall.locator("#code").inner_text().lower())
    page.keyboard.press("Enter")
    expect(page.get_by_text("You are taking a break")).to_be_visible()
    assert_accessible(page)

    page.context.set_offline(True)
    expect(page.get_by_role("status")).to_contain_text("Your place is kept.")
    page.context.set_offline(False)
    expect(page.get_by_role("status")).to_be_empty()
    page.goto("./")
    page.get_by_role("link", name="Continue <i>Cup").click()
    expect(page.locator("#nickname")).to_have_text("<b>Ada")


@pytest.mark.slow
def test_the_organiser_renames_removes_and_closes_joining_after_a_reload(device):
    wall = organise(device, "Knockout")
    page = join(device, wall, "Rude")
    wall.goto("tournament/")
    assert_accessible(wall)
    wall.get_by_role("link", name="<i>Cup").click()
    button(wall, "Manage").click()
    button(wall, "Rename Rude").click()
    wall.get_by_role("textbox", name="Nickname").fill("Kind")
    wall.keyboard.press("Enter")
    expect(page.locator("#nickname")).to_have_text("Kind")
    button(wall, "Remove Kind").click()
    wall.locator("[value=yes]").click()
    expect(page.get_by_role("status")).to_contain_text("has taken you out")
    button(wall, "Close joining").click()
    expect(button(wall, "Open joining")).to_be_visible()
    visitor = device()
    visitor.goto(wall.url)
    expect(visitor.get_by_role("status")).to_contain_text("Joining is closed.")
    expect(button(visitor, "Manage")).to_be_hidden()


@pytest.mark.slow
def test_a_tournament_whose_answer_was_lost_is_found_by_making_it_again(device):
    page, made = device(fixed_seed=False), []

    def lose_answer(route):
        made.append(route.fetch().json()["code"])
        route.abort()

    page.route(TOURNAMENTS, lose_answer, times=1)
    page.goto("tournament/")
    button(page, "Make the tournament").click()
    expect(page.locator("#create")).to_contain_text("cannot be reached")
    page.reload()
    button(page, "Make the tournament").click()
    expect(button(page, "Start")).to_be_visible()
    assert page.url.endswith(made[0])


@pytest.mark.slow
def test_the_standings_tag_bots_and_guests(device):
    page = device()
    plan = {"secret": "b" * 22, "name": "Bots", "format": "arena"}
    code = page.request.post("api/v1/tournaments", data=plan).json()["code"]
    for name in ("Ann", "mybot"):
        entry = {"secret": name * 8, "nickname": name, "bot": name == "mybot"}
        assert page.request.post(f"api/v1/tournaments/{code}/players", data=entry).ok
    page.goto(f"tournament/?code={code}&view=screen")
    expect(page.locator("#rows li")).to_have_text(["Ann guest", "mybot guest bot"])


@pytest.mark.slow
@pytest.mark.parametrize(("count", "shown"), [(16, ".bracket"), (40, ".matches")])
def test_a_large_knockout_fits_the_big_screen(device, count, shown):
    wall = organise(device, "Knockout")
    wall.evaluate(CHECKS.read_text())
    join_unseen(wall, count)
    expect(wall.get_by_text(f"{count} players have joined")).to_be_visible()
    assert wall.evaluate(OVERFLOWING) == []
    button(wall, "Start").click()
    expect(wall.locator(shown)).to_be_visible()
    expect(wall.locator("four-board .rack")).to_have_count(4)
    assert wall.evaluate(OVERFLOWING) == []
    assert_accessible(wall)
    assert layout_faults(wall, [(320, 568), (844, 390), (1366, 768)]) == []


@pytest.mark.slow
def test_a_player_can_type_the_code_after_classmates_have_used_up_the_wrong_ones(device):
    with LocalServer(code_guesses=1) as server:
        wall = organise(device, "Arena", server.url)
        page = join(device, wall, "Ada")
        typed = wall.locator("#code").inner_text().lower()
        statuses = [wall.request.get(f"api/v1/rooms/WRONG23{each}").status for each in "45"]
        assert statuses == [404, 429]
        for address in (f"online/?room={typed}", f"tournament/?code={typed}"):
            page.goto(f"{server.url}/{address}")
            expect(page.locator("#you")).to_contain_text("Ada")


@pytest.mark.slow
def test_private_links_move_an_organiser_and_a_player_whose_account_then_holds_the_place(device):
    wall = organise(device, "Knockout")
    ada, bo = (join(device, wall, nickname) for nickname in ("Ada", "Bo"))
    laptop, tablet, phone = (device(fixed_seed=False) for _ in range(3))
    button(wall, "Manage").click()
    laptop.goto(private_link(wall, "can run your tournament"))
    submit(tablet, "#sign-up", name := new_name())
    with tablet.expect_response("**/account/seats"):
        tablet.goto(private_link(ada, "can play as you"))
        button(tablet, name).click()
    expect(tablet.locator("#nickname")).to_have_text("Ada")
    assert "#" not in tablet.url + laptop.url
    for page in (ada, tablet):
        page.close()

    submit(phone, "#sign-in", name)
    phone.goto("./")
    phone.get_by_role("link", name="Continue <i>Cup").click()
    expect(phone.locator("#nickname")).to_have_text("Ada")
    expect(button(phone, "Continue on another device")).to_be_hidden()
    button(laptop, "Start").click()
    winner, _ = play_next_game(laptop, {"Ada": phone, "Bo": bo})
    expect(laptop.locator("[data-rank='1'] bdi")).to_have_text(winner)


@pytest.mark.slow
def test_a_signed_in_organiser_runs_the_tournament_from_another_device(device):
    laptop, wall = device(fixed_seed=False), device(fixed_seed=False, viewport=WALL)
    submit(laptop, "#sign-up", name := new_name())
    laptop.goto("tournament/")
    button(laptop, "Make the tournament").click()
    expect(button(laptop, "Start")).to_be_visible()
    submit(wall, "#sign-in", name)
    wall.goto("tournament/")
    wall.get_by_role("link", name="Our tournament").click()
    end_early(wall)
    expect(wall.locator("#podium")).to_be_visible()
    wall.reload()
    button(wall, "Manage").click()
    with wall.expect_download() as download:
        button(wall, "Results as CSV").click()
    assert "nickname" in download.value.path().read_text("utf-8-sig")
