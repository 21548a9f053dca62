import re

import pytest
from playwright.sync_api import expect

from fourinarow.locales.languages import TEST_LANGUAGE
from tests.support.access import assert_accessible
from tests.support.screen import (
    button,
    expect_advice,
    expect_moves,
    expect_status,
    invite,
    play_online,
    press,
    wait_until_kept_offline,
)
from tests.support.tour import CHECKS, layout_faults
from tools.local_server import LocalServer

pytestmark = pytest.mark.slow

SECRET = "a-secret-of-enough-letters"


@pytest.fixture
def pair(device):
    host, guest = device(fixed_seed=False), device(fixed_seed=False)
    invite(host, guest)
    button(guest, "Accept").click()
    return host, guest


def test_a_clock_counts_down_and_the_game_ends_on_time_in_both_histories(device):
    host, guest = device(fixed_seed=False), device(fixed_seed=False)
    host.route("**/api/v1/rooms", lambda route: route.continue_(post_data=quicker(route.request)))
    host.goto("./")
    button(host, "Who’s playing? Fox").click()
    button(host, "My name and picture").click()
    host.get_by_label("Name, if you like").fill("<i>Ana")
    press(host, ["Enter"])
    host.goto("online/")
    host.get_by_label("1 minute").check()
    button(host, "Invite a friend").click()
    expect(host.get_by_label("Invitation link")).to_have_value(re.compile("room="))
    guest.goto(f"{host.get_by_label('Invitation link').input_value()}&utm_source=chat#top")
    expect(guest.get_by_text("<i>Ana has invited you")).to_be_visible()
    expect(guest.get_by_text("You each have 5 seconds.")).to_be_visible()
    button(guest, "Accept").click()

    expect_advice(host, "Make your first move within")
    play_online(host, guest, "44")
    expect(guest.locator("#seat-1 .clock")).to_have_text(re.compile("0:0[1-4]"))
    guest.goto("./")
    expect_status(host, "You ran out of time. Your friend wins.")
    guest.goto("account/")
    expect(guest.locator("#games li")).to_contain_text(["Beat <i>Ana"])
    host.goto("account/")
    expect(host.locator("#games li")).to_contain_text(["Lost to a friend"])


def quicker(request):
    assert request.post_data_json["clock"] == {"seconds": 60, "increment": 2}
    return request.post_data_json | {"clock": {"seconds": 5, "increment": 0}}


def test_a_resignation_on_a_dead_line_arrives_later(pair):
    host, guest = pair
    play_online(host, guest, "4")
    expect_moves(guest, "4")
    guest.context.set_offline(True)
    button(guest, "Resign").click()
    button(guest, "Give up").click()
    expect_status(guest, "to send your resignation")
    guest.context.set_offline(False)
    expect_status(host, "Your friend resigned. You win!")


def test_review_shows_a_rematch_request_and_leads_back(pair):
    host, guest = pair
    play_online(host, guest, "1212121")
    guest.get_by_role("link", name="Review").click()
    button(host, "Rematch").click()
    guest.get_by_role("link", name="Your friend wants a rematch.").click()
    button(guest, "Rematch").click()
    expect_moves(host, "")


def test_home_follows_whose_turn_it_is_and_drops_a_room_that_has_gone(pair):
    host, guest = pair
    play_online(host, guest, "4")
    expect_moves(guest, "4")
    host.goto("./")
    expect(host.locator("#continue")).to_contain_text("Your friend · their turn")
    press(guest, "4")
    expect_status(guest, "Your friend’s turn")
    host.evaluate(
        """(secret) => { localStorage["fourinarow:seat:GONE2345"] = JSON.stringify({ version: 1,
          data: { code: "GONE2345", secret, pending: null, used_at: Date.now() - 9e6 } }); }""",
        SECRET,
    )
    host.reload()
    expect(host.locator("#continue a")).to_have_text(["Continue Your friend · your turn"])


def test_reactions_can_be_muted(pair):
    host, guest = pair
    button(guest, "Hello!").click()
    expect_advice(host, "Hello!")
    button(host, "Mute reactions").click()
    button(guest, "Oops!").click()
    expect_advice(guest, "Oops!")
    play_online(host, guest, "44")
    expect_moves(host, "44")
    expect(host.locator("#advice")).to_be_empty()


def test_a_reload_with_no_network_shows_the_last_board(device):
    with LocalServer() as server:
        host = device(server.url, fixed_seed=False, service_workers="allow")
        guest = device(server.url, fixed_seed=False)
        invite(host, guest)
        button(guest, "Accept").click()
        play_online(host, guest, "45")
        expect_moves(host, "45")
        wait_until_kept_offline(host)
    host.reload()
    expect_moves(host, "45")
    expect_status(host, "Your turn (reconnecting…)")


def test_a_seeker_is_offered_a_computer_then_meets_a_stranger_and_claims_when_they_leave(device):
    with LocalServer(claim_seconds=2, reconnect_seconds=0) as server:
        first, second = (device(server.url, fixed_seed=False) for _ in range(2))
        first.goto("online/")
        button(first, "Find an opponent").click()
        first.get_by_role("link", name="Play a computer: Tadpole").click()
        expect(first.get_by_text("Tadpole is a computer. Still looking")).to_be_visible()
        second.add_init_script(path=CHECKS)
        second.goto(f"online/?find=1&lang={TEST_LANGUAGE}")
        expect(first.locator("#seat-1 .name")).to_have_text(re.compile(r"^[A-Z][a-z]+ \d+$"))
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


def test_the_host_can_turn_quick_pairing_off(device):
    with LocalServer(quick_pairing=False) as server:
        page = device(server.url)
        page.goto("online/")
        expect(button(page, "Invite a friend")).to_be_visible()
        expect(button(page, "Find an opponent")).to_be_hidden()
