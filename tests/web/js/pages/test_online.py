import re

import pytest
from playwright.sync_api import expect

from fourinarow.locales.languages import TEST_LANGUAGE
from tests.support.access import assert_accessible, assert_fits_every_screen
from tests.support.api import PASSWORD
from tests.support.joining import joined
from tests.support.profiles import (
    account_id,
    add_player,
    expect_playing,
    leave,
    new_name,
    records,
    submit,
)
from tests.support.screen import (
    button,
    column,
    expect_advice,
    expect_heard,
    expect_moves,
    expect_status,
    invite,
    play_online,
    press,
    private_link,
    wait_until_kept_offline,
)
from tests.support.tour import CHECKS, layout_faults
from tools.local_server import LocalServer

SECRET = "a-secret-of-enough-letters"


@pytest.fixture
def pair(device):
    host, guest = device(fixed_seed=False), device(fixed_seed=False)
    invite(host, guest)
    button(guest, "Accept").click()
    return host, guest


def quicker(request):
    assert request.post_data_json["clock"] == {"seconds": 60, "increment": 2}
    return request.post_data_json | {"clock": {"seconds": 5, "increment": 0}}


def test_two_players_and_a_watcher_play_a_game_and_a_rematch(device):
    host, guest, watcher = (device(fixed_seed=False) for _ in range(3))
    submit(host, "#sign-up", "<i>host")
    link = invite(host, guest)
    expect(guest.get_by_text("<i>host has invited you")).to_be_visible()
    expect(host.get_by_text("works only on this computer")).to_be_visible()
    watcher.goto("online/")
    watcher.get_by_label("Have a code?").fill(host.locator("#code").inner_text().lower())
    button(watcher, "Join").click()
    expect(button(watcher, "Accept")).to_be_visible()
    assert_accessible(host)
    assert_accessible(guest)
    button(guest, "Accept").click()

    expect(host).to_have_title(re.compile("^Your turn"))
    expect(host.get_by_role("status")).to_be_focused()
    expect_status(watcher, "<i>host’s turn")
    column(watcher, 7).click()
    column(guest, 7).click()
    play_online(host, guest, "1212121")
    expect_status(host, "You win!")
    expect_moves(watcher, "1212121")
    expect_heard(guest, "You played column 2, row 3.", "<i>host played column 1, row 4.")
    expect(guest.get_by_role("link", name="Why?")).to_have_attribute("href", re.compile("1212121"))
    assert_accessible(guest)
    assert_fits_every_screen(guest)

    button(host, "Rematch").click()
    expect(guest.get_by_text("wants a rematch")).to_be_visible()
    button(guest, "Rematch").click()
    play_online(guest, host, "44")
    expect(host.locator(".seat .detail")).to_have_text(["1 win", "0 wins · connected"])
    button(guest, "Nice move!").click()
    expect_advice(watcher, "Guest: 👍 Nice move!")

    second_tab = host.context.new_page()
    second_tab.goto(link)
    button(second_tab, "Resign").click()
    button(second_tab, "Give up").click()
    expect_status(host, "You resigned. Your friend wins.")


@pytest.mark.slow
def test_a_pair_mutes_reactions_resigns_on_a_dead_line_and_has_a_rematch_from_the_review(pair):
    host, guest = pair
    button(guest, "Hello!").click()
    expect_advice(host, "Hello!")
    button(host, "Mute reactions").click()
    button(guest, "Oops!").click()
    expect_advice(guest, "Oops!")
    play_online(host, guest, "44")
    expect_moves(host, "44")
    expect(host.locator("#advice")).to_be_empty()

    guest.context.set_offline(True)
    button(guest, "Resign").click()
    button(guest, "Give up").click()
    expect_status(guest, "to send your resignation")
    guest.context.set_offline(False)
    expect_status(host, "Your friend resigned. You win!")

    guest.get_by_role("link", name="Why?").click()
    button(host, "Rematch").click()
    guest.get_by_role("link", name="Your friend wants a rematch.").click()
    expect(guest.locator("#seat-1")).to_contain_text("connected")
    button(guest, "Rematch").click()
    expect_moves(host, "")


@pytest.mark.slow
def test_a_friend_who_left_finds_the_game_put_away_and_carries_on(pair):
    host, guest = pair
    play_online(host, guest, "44")
    expect_moves(host, "44")
    guest.goto("learn/")
    button(host, "Put away").click()
    host.get_by_role("dialog").get_by_role("button", name="Put away").click()
    expect_status(host, "You put this game away.")
    guest.goto("./")
    guest.get_by_role("link", name="Game stopped Your friend").click()
    expect_status(guest, "Your friend put this game away.")
    button(guest, "Carry on").click()
    play_online(host, guest, "445", since=2)
    expect_moves(guest, "445")


@pytest.mark.slow
def test_home_follows_whose_turn_it_is_and_drops_a_room_that_has_gone(pair):
    host, guest = pair
    play_online(host, guest, "4")
    expect_moves(guest, "4")
    host.goto("./")
    expect(host.get_by_role("link", name="Continue")).to_contain_text("Your friend · their turn")
    press(guest, "4")
    expect_status(guest, "Your friend’s turn")
    gone = {"mode": "online", "moves": "4", "room": "GONE2345", "result": None, "played_at": 0}
    gone["seats"] = [{"is": "me"}, {"is": "person"}]
    seat = {"code": "GONE2345", "secret": SECRET, "pending": None, "used_at": 0}
    leave(host, {"seat:GONE2345": seat, "game:online:GONE2345:1": gone})
    host.reload()
    expect(host.get_by_role("link", name="Continue")).to_have_text(
        ["Continue Your friend · your turn"]
    )
    endings = {id.split(":")[1]: game["result"] for id, game in records(host, "game").items()}
    assert endings.pop("GONE2345") == {"winner": None, "by": "aborted"}
    assert list(endings.values()) == [None]


@pytest.mark.slow
def test_a_game_survives_going_offline_a_reload_and_a_killed_server(device):
    with LocalServer() as server:
        host, guest, watcher = (device(server.url, fixed_seed=False) for _ in range(3))
        link = invite(host, guest)
        button(guest, "Accept").click()
        play_online(host, guest, "4")
        watcher.goto(link)
        expect_moves(guest, "4")

        guest.context.set_offline(True)
        expect(host.locator("#seat-1")).to_contain_text("away")
        press(guest, "5")
        expect_moves(guest, "45")
        expect_status(guest, "Your move is safe")
        expect_moves(host, "4")
        guest.context.set_offline(False)
        expect_moves(host, "45")

        guest.reload()
        play_online(host, guest, "4545", since=2)
        expect_moves(host, "4545")
        server.kill()
        expect_status(host, "reconnecting")
        press(host, "4")
        server.start()
        play_online(host, guest, "4545454", since=5)
        expect_status(watcher, "Host wins.")


@pytest.mark.slow
def test_a_swap_on_the_big_board_outlasts_a_restart_and_is_reviewed_from_the_real_sides(device):
    with LocalServer() as server:
        host, guest = (device(server.url, fixed_seed=False) for _ in range(2))
        host.goto("online/?size=8x8")
        expect(host.get_by_role("radio", name="Big")).to_be_checked()
        host.get_by_role("radio", name="Swap").check()
        button(host, "Invite a friend").click()
        expect(host.get_by_label("Invitation link")).to_have_value(re.compile("room="))
        guest.goto(host.get_by_label("Invitation link").input_value())
        expect(guest.locator("#order")).to_contain_text(re.compile("Big.*You then pick a colour"))
        button(guest, "Accept").click()

        for placed, number in enumerate("818", 1):
            expect_status(guest, f"drops disc {placed} of 3")
            expect(column(host, number)).to_have_class("open")
            press(host, number)
        expect_status(guest, "Pick your colour")
        assert_accessible(guest)
        server.kill()
        expect(guest.locator("#advice")).to_contain_text("reconnecting")
        server.start()
        expect_status(guest, "Pick your colour")
        button(guest, "Red").click()
        expect_advice(host, "Your friend picked red, so you are amber.")
        play_online(guest, host, "8181828", since=3)
        expect_status(guest, "You win!")

        host.get_by_role("link", name="Why?").click()
        expect(host.locator("#progress")).to_contain_text("Why you lost")
        expect_moves(host, "818182")
        expect(host.locator("four-board[data-main]")).to_have_attribute("data-size", "8x8")
        [game] = records(host, "game").values()
        assert (game["start"], game["seats"][1]) == ("818", {"is": "me"})


@pytest.mark.slow
def test_a_clock_counts_down_and_the_game_ends_on_time_in_both_histories(device):
    host, guest = device(fixed_seed=False), device(fixed_seed=False)
    host.route("**/api/v1/rooms", lambda route: route.continue_(post_data=quicker(route.request)))
    host.goto("./")
    button(host, "Who’s playing? Fox").click()
    button(host, "My name and picture").click()
    host.get_by_label("Name, if you like").fill("<i>Ana")
    press(host, ["Enter"])
    expect_playing(host, "<i>Ana")
    host.goto("online/")
    expect(host.locator("#start .own-name")).to_contain_text("will see your name: <i>Ana")
    host.get_by_text("Clock, board and start").click()
    host.get_by_label("1 minute").check()
    button(host, "Invite a friend").click()
    expect(host.get_by_label("Invitation link")).to_have_value(re.compile("room="))
    guest.goto(f"{host.get_by_label('Invitation link').input_value()}&utm_source=chat#top")
    expect(guest.get_by_text("<i>Ana (guest) has invited you")).to_be_visible()
    expect(guest.get_by_text("You each have 5 seconds.")).to_be_visible()
    button(guest, "Accept").click()

    expect_advice(host, "Make your first move within")
    play_online(host, guest, "44")
    expect(guest.locator("#seat-1 .clock")).to_have_text(re.compile("0:0[1-4]"))
    guest.goto("./")
    expect_status(host, "You ran out of time. Your friend wins.")
    guest.goto("me/")
    expect(guest.locator("#games li")).to_contain_text(["Beat <i>Ana (guest)"])
    host.goto("me/")
    expect(host.locator("#games li")).to_contain_text(["Lost to a friend"])


@pytest.mark.slow
def test_a_reload_with_no_network_shows_the_last_board(device):
    with LocalServer() as server:
        host = device(server.url, fixed_seed=False, service_workers="allow")
        guest = device(server.url, fixed_seed=False)
        invite(host, guest)
        button(guest, "Accept").click()
        play_online(host, guest, "45")
        expect_moves(host, "45")
        wait_until_kept_offline(host)
        assert [seat["last"]["room"]["moves"] for seat in records(host, "seat").values()] == ["45"]
    host.reload()
    expect_moves(host, "45")
    expect_status(host, "Your turn (reconnecting…)")


@pytest.mark.slow
def test_a_seeker_is_offered_a_computer_then_meets_a_stranger_and_claims_when_they_leave(device):
    with LocalServer(claim_seconds=2, reconnect_seconds=0) as server:
        first, second = (device(server.url, fixed_seed=False) for _ in range(2))
        first.goto("online/")
        first.locator("#find").click()
        first.get_by_role("link", name="Play a computer: Tadpole").click()
        expect(first.get_by_text("Tadpole is a computer. Still looking")).to_be_visible()
        second.add_init_script(path=CHECKS)
        second.goto(f"online/?find=1&lang={TEST_LANGUAGE}")
        expect(first.locator("#seat-1 .name")).to_have_text(re.compile(r"^[A-Z][a-z]+ \d+$"))
        seen_as = first.locator("#seat-1 .name").inner_text()
        expect(second.locator("#seat-0 .name")).to_contain_text(seen_as.split()[-1])
        expect(second.locator("#seat-1 .clock")).to_have_text("3:00")
        assert second.evaluate("faults.outsideCatalogue()") == []
        assert layout_faults(second, [(320, 568), (568, 320), (1366, 768)]) == []
        assert_accessible(first)

        starts = first.locator(".columns .open").count() > 0
        for discs, mover in enumerate((first, second) if starts else (second, first)):
            expect_moves(mover, "4" * discs)
            press(mover, "4")
        expect_moves(first, "44")
        second.goto("./")
        button(first, "Claim the win").click()
        expect_status(first, "was away too long. You win!")


@pytest.mark.slow
def test_the_host_can_turn_quick_pairing_off(device):
    with LocalServer(quick_pairing=False) as server:
        page = device(server.url)
        page.goto("online/")
        expect(button(page, "Invite a friend")).to_be_visible()
        expect(page.locator("#find")).to_be_hidden()


@pytest.mark.slow
def test_its_author_plays_a_bot_and_everyone_sees_what_it_is(device):
    author, watcher = device(fixed_seed=False), device(fixed_seed=False)
    with joined(invite(author, watcher), "random") as bot:
        expect_status(author, "Your turn")
        column(author, 4).click()
        bot.until("random played column")
        for page in (author, watcher):
            expect(page.locator(".seat .bot:visible")).to_have_count(1)
            expect(page.locator(".seat", has_text="random").locator(".bot")).to_be_visible()
        assert_accessible(author)
        bot.press_ctrl_c()
    expect_status(author, "random resigned. You win!")


@pytest.mark.slow
def test_an_invitation_made_on_a_laptop_is_played_on_from_a_phone(device):
    laptop, phone, friend = (device(fixed_seed=False) for _ in range(3))
    submit(laptop, "#sign-up", name := new_name())
    submit(phone, "#sign-in", name)
    link = invite(laptop, friend)
    phone.goto(link)
    expect(phone.get_by_text("Waiting for your friend")).to_be_visible()
    expect(button(phone, "Continue on another device")).to_be_hidden()
    phone.goto("learn/")
    button(friend, "Accept").click()
    play_online(laptop, friend, "12")
    expect_moves(laptop, "12")
    laptop.close()

    phone.goto("./")
    phone.get_by_role("link", name="Continue Your friend · your turn").click()
    play_online(phone, friend, "1212121", since=2)
    expect_status(phone, "You win!")
    (game,) = records(friend, "game").values()
    assert game["seats"] == [{"is": "person", "id": account_id(phone, name)}, {"is": "me"}]
    assert name not in str([*records(friend, "seat").values()])


@pytest.mark.slow
def test_a_game_that_ended_unseen_reaches_the_accounts_other_device(device):
    laptop, phone, friend = (device(fixed_seed=False) for _ in range(3))
    submit(laptop, "#sign-up", name := new_name())
    invite(laptop, friend)
    button(friend, "Accept").click()
    play_online(laptop, friend, "4")
    expect_moves(friend, "4")
    laptop.close()
    button(friend, "Resign").click()
    button(friend, "Give up").click()
    expect_status(friend, "You resigned.")
    submit(phone, "#sign-in", name)
    phone.goto("me/")
    expect(phone.locator("#games li")).to_contain_text(["Beat a friend"])


@pytest.mark.slow
def test_a_guests_seat_that_is_kept_at_sign_in_follows_the_account(device, pair):
    host, guest = pair
    play_online(host, guest, "4")
    expect_moves(guest, "4")
    submit(guest, "#sign-up", name := new_name(), keep=True)
    expect_status(host, f"{name}’s turn")
    phone = device(fixed_seed=False)
    submit(phone, "#sign-in", name)
    phone.goto("./")
    expect(phone.get_by_role("link", name="Continue")).to_have_text(
        ["Continue Your friend · your turn"]
    )


@pytest.mark.slow
def test_a_deleted_opponent_becomes_a_player_and_their_game_is_called_off(device):
    host, guest = device(fixed_seed=False), device(fixed_seed=False)
    submit(host, "#sign-up", name := new_name())
    invite(host, guest)
    button(guest, "Accept").click()
    play_online(host, guest, "4")
    expect_moves(guest, "4")
    chosen = {"Fourinarow-Account": account_id(host, name)}
    assert host.request.delete("api/v1/account", data={"password": PASSWORD}, headers=chosen).ok
    press(guest, "4")
    expect_status(guest, "This game was called off.")
    expect(guest.locator("#seat-1 .name")).to_have_text("A player")


@pytest.mark.slow
def test_a_private_link_moves_a_guests_seat_to_the_profile_that_is_picked(device, pair):
    host, guest = pair
    expect_status(host, "Your turn")
    link = private_link(host, "can play as you")
    assert_accessible(host)
    alone, shared = device(fixed_seed=False), device(fixed_seed=False)
    alone.goto(link[:-1])
    expect(alone.get_by_text("This private link does not work.")).to_be_visible()
    alone.goto(link)
    play_online(alone, guest, "44")
    assert "#" not in alone.url

    for name in ("Ann", "Bo"):
        add_player(shared, name)
    shared.goto(link)
    expect(shared.get_by_role("dialog", name="Whose private link is this?")).to_be_visible()
    assert_accessible(shared)
    button(shared, "Ann").click()
    play_online(shared, guest, "445", since=2)
    assert "#" not in shared.url
    shared.goto("./")
    expect_playing(shared, "Ann")

    guest.goto(link)
    expect(guest.get_by_text("so you keep your own")).to_be_visible()
    expect_status(guest, "Your turn")
