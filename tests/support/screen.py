"""Use the game's pages as a person would."""

import re

from playwright.sync_api import expect

SEED = 7
# A seed is drawn as words. Ids are drawn as bytes, and must still differ.
FIXED_SEED = f"""{{
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (to) => (to instanceof Uint8Array ? random(to) : to.fill({SEED}));
}}"""
# A test clicks faster than a person. Each millisecond is made a second, so none is a double tap.
UNHURRIED_CLICKS = """Object.defineProperty(MouseEvent.prototype, "timeStamp", {
  get: () => 1000 * (performance.timeOrigin + performance.now()),
});"""
BLOCK_STORAGE = """{
  const refuse = () => { throw new DOMException("blocked", "SecurityError"); };
  IDBFactory.prototype.open = refuse;
  for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(self, name, { get: refuse });
}"""
PAUSE_MS = 500  # before the computer moves


def column(page, number):
    return page.get_by_role("button", name=re.compile(f"^Column {number}"))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_moves(page, moves):
    expect(page.locator("four-board[data-main]")).to_have_attribute("data-moves", moves)


def expect_discs(page, count):
    expect_moves(page, re.compile(rf"^\d{{{count}}}$"))


def expect_status(page, text):
    expect(page.get_by_role("status")).to_contain_text(text)


def expect_advice(page, text):
    expect(page.locator("#advice")).to_contain_text(text)


def expect_heard(page, *lines):
    expect(page.get_by_role("log").locator("p")).to_contain_text(list(lines))


def moves_on(page):
    return page.locator("four-board[data-main]").get_attribute("data-moves")


def open_game(page, opponent, side="first"):
    page.goto(f"play/?opponent={opponent}&side={side}")
    expect(column(page, 1)).to_be_visible()


def press(page, keys):
    for key in keys:
        page.keyboard.press(key)


def drop_discs(page, columns):
    """At one screen. Each disc shows once it is stored."""
    moves = moves_on(page) + columns
    press(page, columns)
    expect_moves(page, moves)


def play_out(page, game, side="first"):
    """Play the person's part in a game against the computer, from wherever it stands."""
    moves = game.notation
    for index in range(side == "second", len(moves), 2):
        if index >= len(moves_on(page)):
            expect_moves(page, moves[:index])
            press(page, moves[index])
            page.clock.run_for(PAUSE_MS)
    expect_moves(page, moves)


def invite(host, guest):
    """Open a room and send the guest to its link, which is returned."""
    host.goto("./")
    host.get_by_role("link", name="Play online").click()
    button(host, "Invite a friend").click()
    box = host.get_by_role("textbox", name="Invitation link")
    expect(box).to_have_value(re.compile("room="))
    link = box.input_value()
    guest.goto(link)
    return link


def private_link(page, warning):
    button(page, "Continue on another device").click()
    dialog = page.get_by_role("dialog", name="Continue on another device")
    expect(dialog).to_contain_text(re.compile(f"Keep this link private.*{warning}"))
    return dialog.get_by_role("textbox").input_value()


def play_online(first, second, moves, since=0):
    for index in range(since, len(moves)):
        mover = second if index % 2 else first
        expect_moves(mover, moves[:index])
        expect_status(mover, "Your turn")
        press(mover, moves[index])


def wait_until_drawn(page):
    """A page reads its records after it has loaded, and takes no key or tap until then."""
    drawn = "#who .picture:not(:empty), .columns, .no-board section:visible"
    page.locator(drawn).first.wait_for(state="attached")


def wait_until_kept_offline(page):
    page.evaluate(
        """() => navigator.serviceWorker.controller ? true : new Promise((resolve) =>
            navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true)))"""
    )
