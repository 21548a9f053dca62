"""Use profiles and accounts as a person would, and put records on a device."""

import json
import re
import uuid
from pathlib import Path

from playwright.sync_api import expect

from fourinarow.server.points.verification import RankedGame
from fourinarow.server.records.game import as_record
from tests.support.api import PASSWORD
from tests.support.games import result, won_game
from tests.support.screen import button, column, expect_moves, open_game, play_out, wait_until_drawn

FIXTURES = Path(__file__).parents[1] / "fixtures"
WITH_MODULES = """async (given) => {{
  const entry = document.querySelector("script[type=module]").src;
  const paths = ["platform/database", "records/held", "records/store", "engine/position"];
  const parts = await Promise.all(paths.map((path) => import(new URL(`../${{path}}.js`, entry))));
  const {{ reading, changing, owner, rowsOf, addRows, loadKernel }} = Object.assign({{}}, ...parts);
  {}
}}"""


def new_name():
    return f"<i>{uuid.uuid4().hex[:8]}"


def tap(locator):
    """By the keyboard. Unlike a click, a key does not wait for its target to show."""
    locator.wait_for()
    locator.press("Enter")


def open_sign_up(page):
    expect(page.locator("#sign-in .primary")).to_be_enabled()
    if page.locator("#sign-up").is_hidden():
        tap(page.locator("#new-here button"))


def fill_in(page, form, name, password=PASSWORD):
    if form == "#sign-up":
        open_sign_up(page)
    page.locator(form).get_by_label("Name").fill(name)
    page.locator(form).get_by_label("Password").fill(password)
    expect(page.locator(f"{form} button.primary")).to_be_enabled()
    tap(page.locator(f"{form} button.primary"))


def answer_offer(page, keep):
    """Keep all that a guest has played, or none of it."""
    dialog = page.locator("#offer-dialog")
    expect(dialog).to_be_visible()
    if keep:
        dialog.get_by_role("checkbox").first.check()
    tap(button(dialog, "Keep these" if keep else "None are mine"))
    expect(page.locator("#done")).to_contain_text("now yours" if keep else "will wait here")


def submit(page, form, name, keep=None):
    """Sign up or in. `keep` answers the question about a guest's games."""
    page.goto("account/")
    fill_in(page, form, name)
    expect(page.locator("#done")).to_contain_text(re.compile("[Yy]ou are signed in"))
    if keep is not None:
        if form == "#sign-up":
            tap(page.locator("#hide-code"))
        answer_offer(page, keep)


def sign_out(page):
    page.goto("account/")
    tap(page.locator("#sign-out"))
    expect(page.locator("#done")).to_contain_text("You are signed out")
    return page


def remove_me(page):
    """In any language."""
    page.goto("account/", wait_until="commit")
    wait_until_drawn(page)
    tap(page.locator("#remove-profile"))
    tap(page.locator("dialog[open] [value=yes]"))
    expect(page.locator("#why-asking")).to_be_visible()


def erase_storage(page):
    """All but the cookies, as Safari does after seven days."""
    page.goto("healthz")
    what = {"origin": page.evaluate("origin"), "storageTypes": "indexeddb,local_storage"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", what)


def open_chooser(page):
    expect(page.locator("#who .face")).to_be_visible()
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


def expect_wins(page, **wins):
    """Open "My progress", where these levels of the computer have only been beaten, if played."""
    page.goto("me/")
    for level, count in wins.items():
        row = page.locator("#tally a", has_text=level)
        words = f"Won {count}, drawn 0, lost 0" if count else re.compile(r"^\D+$")
        expect(row).to_contain_text(words)


def with_modules(page, script, given=None):
    """Run a script that uses the page's own modules. A blank page first opens one of the game's."""
    if page.url == "about:blank" or page.url.endswith("healthz"):
        page.goto("learn/")
    wait_until_drawn(page)
    return page.evaluate(WITH_MODULES.format(script), given)


def people(page):
    """The profiles on the device, oldest first."""
    found = with_modules(page, "return reading((tx) => tx.people.getAll());")
    return sorted(found, key=lambda person: person["number"])


def rows(page, person=None):
    """The stored rows of a profile, oldest first. By default, of whoever is playing."""
    return with_modules(page, "return reading((tx) => rowsOf(tx, given ?? owner));", person)


def records(page, kind, person=None):
    """The data of each stored record of a kind, by its id."""
    parts = ((*row["key"].split(":", 1), row["data"]) for row in rows(page, person))
    return {id: data for its_kind, id, data in parts if its_kind == kind}


def leave(page, data, at=1, **local):
    """Give whoever is playing new records, by their keys. `local` never leaves the device."""
    new = [{"key": key, "at": at, "data": each, "local": local} for key, each in data.items()]
    with_modules(
        page, "await loadKernel(); await changing((tx) => addRows(tx, owner, given));", new
    )


def game_record(body):
    """The record of the finished game that a body for POST /results tells of."""
    return as_record(RankedGame(**body), 1_800_000_000_000)


def leave_results(page, *bodies):
    leave(page, {f"game:{uuid.uuid4().hex[:16]}": game_record(body) for body in bodies})


def store(page, texts):
    """In localStorage, where formats 1 and 2 were kept."""
    page.evaluate("(texts) => Object.assign(localStorage, texts) && null", texts)


def load_fixture(page, name, change=lambda text: text):
    """Fill a device before any of the game's scripts has run on it."""
    page.goto("healthz")
    fixture = json.loads(change((FIXTURES / name).read_text()))
    store(page, {key: json.dumps(record) for key, record in fixture.items()})


def leave_nearly_won(page, level, seed):
    """Give whoever is playing a game that their next disc wins."""
    game = game_record(result(level, seed))
    game |= {"moves": game["moves"][:-1], "result": None}
    leave(page, {f"game:{uuid.uuid4().hex[:16]}": game})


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
    accounts = (profile["account"] or {} for profile in people(page))
    return next(each["id"] for each in accounts if each.get("name") == name and each["id"])


def session_of(page, account):
    return page.request.get("api/v1/session", headers={"Fourinarow-Account": account}).json()


def server_points(page, name):
    return session_of(page, account_id(page, name))["points"]
