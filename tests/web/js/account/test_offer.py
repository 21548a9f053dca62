"""The one question after a sign-in: which of a guest's games are yours?"""

import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.games import result
from tests.support.profiles import (
    answer_offer,
    expect_points,
    expect_wins,
    leave_results,
    new_name,
    server_points,
    sign_out,
    submit,
    tap,
)
from tests.support.screen import button
from tests.support.tour import CHECKS, layout_faults
from tests.support.waiting import eventually


@pytest.mark.slow
def test_a_ticked_game_is_kept_and_the_rest_waits_for_the_next_child(page):
    first, second, lines = new_name(), new_name(), page.locator("#offered li")
    page.add_init_script(path=CHECKS)
    leave_results(page, result("easy"), result("normal"))
    submit(page, "#sign-up", first)
    tap(page.locator("#hide-code"))
    expect(lines).to_contain_text(["+30", "+10"])
    expect(button(page, "Keep these")).to_be_disabled()
    assert_accessible(page)
    assert layout_faults(page, [(320, 568), (568, 320)]) == []
    lines.filter(has_text="+10").get_by_role("checkbox").check()
    tap(button(page, "Keep these"))
    expect(page.locator("#done")).to_contain_text("10 points are now yours. The rest will wait")
    expect_wins(page, easy=1, normal=0)
    assert eventually(lambda: server_points(page, first)) == 10

    submit(sign_out(page), "#sign-up", second)
    tap(page.locator("#hide-code"))
    expect(lines).to_have_count(1)
    answer_offer(page, keep=True)
    expect_points(page, 30)
    expect(page.locator("#offer")).to_be_hidden()
    assert eventually(lambda: server_points(page, second)) == 30


@pytest.mark.slow
@pytest.mark.parametrize("closing", ["Enter", "Escape"])
def test_later_or_closing_the_question_leaves_a_reminder_that_asks_it_again(page, closing):
    leave_results(page, result())
    submit(page, "#sign-up", new_name())
    tap(page.locator("#hide-code"))
    button(page, "Later").press(closing)
    expect(page.locator("#offer-dialog")).to_be_hidden()
    expect_points(page, 0)
    page.goto("./")
    tap(page.get_by_role("link", name="Did you play here before you signed in?"))
    tap(page.locator("#offer button"))
    answer_offer(page, keep=True)
    expect_points(page, 10)


@pytest.mark.slow
def test_none_leaves_the_guest_their_games_and_the_next_sign_in_asks_again(page):
    name = new_name()
    leave_results(page, result())
    submit(page, "#sign-up", name, keep=False)
    page.goto("./")
    expect(page.locator("#points")).to_have_text("Win points.")
    expect(page.locator("#star-count")).to_be_empty()
    expect(page.locator("#outbox")).to_be_hidden()
    expect_points(sign_out(page), 10)
    submit(page, "#sign-in", name)
    expect(page.locator("#offered li")).to_contain_text(["+10"])
    assert server_points(page, name) == 0
