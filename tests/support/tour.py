"""A tour of the states that pages can be in, which works in any language."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.access import resize
from tests.support.screen import wait_until_drawn

CHECKS = Path(__file__).with_name("layout.js")
LONG_REVIEW = "review/?pos=44535467556443233215&side=first&opponent=easy"

# Each stop is an address, then steps: keys, `tap SELECTOR`, `await SELECTOR`, `see SELECTOR`,
# or `block PATTERN`. The page is checked after each `see`.
TOUR = {
    "home": [
        *(
            "play/?opponent=guests",
            "4",
            "await [data-moves='4']",
            "./",
            "see #continue a",
            "tap #hop summary",
            "see #hop .level",
            "tap #computer summary",
            "see #ranked",
            "tap #class summary",
            "see .code-box",
        ),
        *("tap #who", "see #profiles-dialog", "tap #add-profile", "see #profile-dialog"),
    ],
    "class code": ["class/?code=NOSUCH22", "see #joining"],
    "pond": ["pond/", "see .stop[aria-current]"],
    "learn": ["learn/", "see figure .rack"],
    "progress": [
        *("me/", "see #no-games", "play/?opponent=tadpole&from=121212"),
        *("await [data-moves='121212']", "1", "await #review", "me/", "see #games li"),
    ],
    "account": [
        *("account/", "see #sign-in", "tap #new-here button", "see #sign-up"),
        *("tap #sign-up [data-shows]", "tap #forgot", "see #recover"),
    ],
    "teach": ["class/teach/", "see #guest"],
    "privacy": ["privacy/", "see #contact"],
    "moderation": ["moderation/", "see #outsider"],
    "leaderboard": ["leaderboard/", "see #state:empty ~ .card:visible"],
    "lobby": ["online/?room=NOSUCH22", "see #start", "tap summary", "tap #invite", "see #waiting"],
    "private link": ["online/", "tap #invite", "tap #move-device", "see #private-dialog"],
    "search": ["online/", "see #start", "tap #find", "see #searching"],
    "arena": [
        *("tournament/?code=NOSUCH22", "see #create", "tap #create button", "see #invitation"),
        *("tap #manage", "tap #play-too", "7", "see #nickname-dialog", "Enter", "see #entrants li"),
        *("Escape", "tap #begin", "see #rows p"),
        *("tap #manage", "tap #end", "tap [value=yes]", "see #podium"),
    ],
    "rounds": [
        *("tournament/", "tap [value=swiss]", "see #pasted", "tap [name=players]"),
        *("1", "Enter", "2", "Enter", "3", "tap #create button", "tap #begin", "tap [value=yes]"),
        *("see .pairs", "tap .pairs button", "see #results-dialog"),
    ],
    "ranked": [
        "play/?opponent=expert",
        "4",
        "await [data-moves^='4']",
        "tap #again",
        "see dialog[open]",
    ],
    "hint": [
        "play/?opponent=hop-medium",
        *("see #character svg", "tap #hint", "Enter", "see .ring.play"),
    ],
    "results": [
        *("play/?opponent=hop-easy&side=first&from=121212", "1", "see [data-outcome=win]"),
        *("play/?opponent=hop-easy&side=second&from=44556", "1", "see [data-outcome=loss]"),
    ],
    "stuck": [
        "block **/workers/opponent.js",
        *("play/?opponent=normal&side=second", "see #notice"),
    ],
    "two players": [
        "play/?opponent=guests",
        *("444444", "await [data-moves='444444']", "4", "see .columns .full"),
        *("1212121", "see #review"),
        *("tap #players", "see #players-dialog"),
    ],
    "fair": [
        *("play/?opponent=human", "see #players-dialog", "tap #faces [value=guest]"),
        *(
            "tap #fair",
            "see #which-dialog",
            "tap #which-faces [value='1']",
            "see .badge:not(:empty)",
        ),
        *("1", "see [data-count]", "2121", "see .ring.play", "7", "see #keep"),
    ],
    "giant swap": [
        *(
            "play/?opponent=guests&size=9x9&opening=swap",
            "tap #board",
            "see #board-dialog",
            "Escape",
        ),
        *("see #fair", "559", "see #choose-0"),
    ],
    "review": [
        LONG_REVIEW,
        *("see #graph[aria-busy=false]", "tap #summary", "see #summary-dialog", "Escape"),
        *("tap #try-again", "1", "see [data-tone=bad] #back"),
        *("tap #all-moves", "see #moves-dialog"),
    ],
    "analysis": [
        "analysis/?pos=4453",
        "see #scores .best",
        "1",
        "see main:has(#scores .best) #game",
        *("tap #all-moves", "see #lines-dialog", "Escape"),
        "tap #play-on",
        "see #opponents-dialog",
    ],
    "puzzle": ["puzzles/", "see #choose", "tap #choose", "see #sets-dialog"],
    "whiteboard": [
        *("class/whiteboard/?code=NOSUCH22", "see #question-dialog", "tap [data-lesson=under]"),
        *("see .ring.danger", "tap #show-answer", "see #scores .best"),
    ],
    "wordless": ["lesson/", "see #picture"],
    "lesson": ["lesson/?name=under", "see #next", "2", "see #next.primary"],
}


def states(page, stop, language):
    """Take a stop's steps, pausing in each state that is to be checked."""
    page.add_init_script(path=CHECKS)
    for step in TOUR[stop]:
        verb, _, target = step.partition(" ")
        if verb == "block":
            page.context.route(target, lambda route: route.abort())
        elif verb == "tap":
            page.locator(target).click()
        elif verb in ("await", "see"):
            expect(page.locator(target).first).to_be_visible()
            if verb == "see":
                yield target
        elif "/" in step:
            page.goto(f"{step}{'&' if '?' in step else '?'}lang={language}", wait_until="commit")
            expect(page.locator("html")).to_have_attribute("lang", language)
            wait_until_drawn(page)
        else:
            for key in [step] if step.isalpha() else step:
                page.keyboard.press(key)


def layout_faults(page, sizes, fonts=("",)):
    found = []
    for width, height in sizes:
        resize(page, width, height)
        faults = page.evaluate("(fonts) => fonts.flatMap(faults.layoutFaultsIn)", list(fonts))
        found += [f"{width}x{height} {each}" for each in faults]
    return found
