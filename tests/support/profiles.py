"""Use profiles and accounts as a person would, and put records on a device."""

import json
import re
import uuid
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import expect

from tests.support.api import PASSWORD
from tests.support.games import result, won_game
from tests.support.screen import button, column, expect_moves, open_game, play_out, stored

FIXTURES = Path(__file__).parents[1] / "fixtures"


def new_name():
    return f"<i>{uuid.uuid4().hex[:8]}"


def tap(locator):
    """By the keyboard."""
    locator.press("Enter")


def fill_in(page, form, name, password=PASSWORD):
    page.locator(form).get_by_label("Name").fill(name)
    page.locator(form).get_by_label("Password").fill(password)
    expect(page.locator(form).get_by_role("button")).to_be_enabled()
    tap(page.locator(form).get_by_role("button"))


def submit(page, form, name, was_me=None):
    """Sign up or in. `was_me` answers the question whether the guest was this player."""
    page.goto("account/")
    fill_in(page, form, name)
    if was_me is not None:
        tap(page.get_by_role("button", name="Yes, that" if was_me else "No, that"))
    expect(page.locator("#done")).to_contain_text(re.compile("[Yy]ou are signed in"))


def open_chooser(page):
    expect(page.locator("#who .picture")).not_to_be_empty()
    tap(page.locator("#who"))
    return page.locator("#profiles")


def add_player(page, name=""):
    page.goto("./")
    tap(open_chooser(page).get_by_role("button", name="Add a player"))
    page.get_by_label("Name, if you like").fill(name)
    with page.expect_event("load"):
        tap(button(page, "Done"))


def switch_to(page, name):
    page.goto("./")
    with page.expect_event("load"):
        tap(button(open_chooser(page), name))
    expect_playing(page, name)


def expect_playing(page, name):
    expect(page.locator("#who")).to_have_accessible_name(f"Who’s playing? {name}")


def expect_points(page, count):
    expect(page.locator("#points")).to_contain_text(re.compile(rf"\b{count} points"))


def expect_tally(page, row):
    expect(page.get_by_role("row", name=row)).to_be_visible()


def records(page, kind):
    """The data of each record of a kind, by its id."""
    prefix = f"fourinarow:{kind}:"
    found = {key: text for key, text in stored(page).items() if key.startswith(prefix)}
    return {key.removeprefix(prefix): json.loads(text)["data"] for key, text in found.items()}


def store(page, texts):
    page.evaluate("(texts) => Object.assign(localStorage, texts) && null", texts)


def leave(page, data, at=1):
    """Store records, given by their keys after the prefix."""
    wrapped = {key: {"version": 1, "data": each, "at": at} for key, each in data.items()}
    store(page, {f"fourinarow:{key}": json.dumps(each) for key, each in wrapped.items()})


def leave_results(page, *bodies):
    for body in bodies:
        data = {"outcome": "win", "finished_at": datetime.now(UTC).isoformat()} | body
        leave(page, {f"result:{body['level']}:{body['seed']}": data})


def load_fixture(page, name, change=lambda text: text):
    """Fill a device before any of the game's scripts has run on it."""
    page.goto("healthz")
    fixture = json.loads(change((FIXTURES / name).read_text()))
    store(page, {key: json.dumps(record) for key, record in fixture.items()})


def own_key(page, key):
    profile = records(page, "device").get("profile", "first")
    return key if profile == "first" else f"of:{profile}:{key}"


def leave_nearly_won(page, level, seed):
    """Give whoever is playing a game that their next disc wins."""
    game = result(level, seed)
    game |= {"moves": game["moves"][:-1], "saved_at": 1}
    leave(page, {own_key(page, f"game:{level}:{seed}"): game})


def finish(page, level, seed):
    game = won_game(level, seed)
    expect(column(page, 1)).to_be_visible()
    expect_moves(page, game.notation[:-1])
    play_out(page, game)


def win(page, level, seed):
    leave_nearly_won(page, level, seed)
    open_game(page, level)
    finish(page, level, seed)


def account_id(page, name):
    accounts = (profile["account"] or {} for profile in records(page, "profile").values())
    return next(each["id"] for each in accounts if each.get("name") == name and each["id"])


def session_of(page, account):
    return page.request.get("api/v1/session", headers={"Fourinarow-Account": account}).json()


def server_points(page, name):
    return session_of(page, account_id(page, name))["points"]
