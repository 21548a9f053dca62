"""Checks that any state of any page should pass."""

from axe_playwright_python.sync_playwright import Axe

PHONES = [(320, 568), (360, 640), (568, 320), (844, 390)]
SIZES = [*PHONES, (768, 950), (768, 1024), (700, 640), (1366, 768)]
OVERFLOWING = """() => [...document.querySelectorAll("four-board, .button, #status, .seat")]
  .filter((element) => element.offsetParent)
  .filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
  }).map((element) => element.outerHTML.slice(0, 60))"""
OVER_THE_BAR = """() => [...document.querySelectorAll(".above > *")]
  .filter((element) => element.offsetParent && element.getBoundingClientRect().top + 0.5
    < document.querySelector(".masthead").getBoundingClientRect().bottom)
  .map((element) => element.outerHTML.slice(0, 60))"""
FINISH_TRANSITIONS = """() => document.getAnimations()
  .filter((each) => each instanceof CSSTransition).forEach((each) => each.finish())"""
RULES_OF_COLOUR = ["color-contrast", "link-in-text-block"]
VIOLATIONS = """async (options) => (await axe.run({ ...options, resultTypes: ["violations"] }))
  .violations.flatMap(({ id, nodes }) => nodes.map((at) => [id, at.html, at.failureSummary]))"""
SETTLED = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def resize(page, width, height):
    """A page adjusts to a new size in the next frame, before anyone sees it."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(SETTLED)


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    for scheme, options in (("light", {}), ("dark", {"runOnly": RULES_OF_COLOUR})):
        page.emulate_media(color_scheme=scheme)
        page.evaluate(FINISH_TRANSITIONS)
        assert page.evaluate(VIOLATIONS, options) == [], scheme


def assert_fits_every_screen(page):
    for width, height in SIZES:
        resize(page, width, height)
        assert page.evaluate(OVERFLOWING) == [], (width, height)
        assert page.evaluate(OVER_THE_BAR) == [], (width, height)
        root = "document.documentElement"
        assert page.evaluate(f"[{root}.scrollWidth, {root}.scrollHeight]") == [width, height]
        board = page.locator("four-board").bounding_box()
        assert board["width"] > 0.6 * min(width, height), (width, height)
