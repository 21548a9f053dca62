"""The big screen's layout, in every format. The test says how the tournament stands."""

import pytest
from playwright.sync_api import expect

from tests.support.access import resize
from tests.support.tour import CHECKS

PROJECTORS = [(1024, 768), (1920, 1080)]
TITLE = "The Grand Winter Championship of Saint Bartholomew’s, Year 4"
NAMES = [
    *("Alexandra Johnson", "Alexandra Jones", "Amy", "Ben", "Muhammad Abdullah", "Chloé"),
    *("Oluwaseun Adeyemi", "Isabella Rossi", "Jack", "Priya Patel", "Sam T", "Sam W", "Zoe"),
    *("Christopher Lee", "Mia", "Noah", "Olivia Brown", "Leo", "Freya", "Kacper Nowak", "Ava"),
    *("Harry", "Maximilian", "Grace", "Yusuf", "Ella-Rose", "Theo", "Wei Chen"),
]
FAULTS = """() => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.offsetParent)
  const spilling = shown("main, #display, #display > *, #rows").filter(
    (box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
  const title = document.querySelector("#heading").getBoundingClientRect()
  const under = shown("#qr").filter((qr) => qr.getBoundingClientRect().top < title.bottom)
  const misplaced = [...spilling, ...under].map((each) => each.id || each.tagName)
  return [...misplaced, ...faults.layoutFaults()]
}"""
SMALLEST_NAME = (
    """(names) => Math.min(...names.map((name) => parseFloat(getComputedStyle(name).fontSize)))"""
)


def standings(*points, tiebreaks=()):
    """The rest have none."""
    merits = [
        (points[at] if at < len(points) else 0, tiebreaks[at] if at < len(tiebreaks) else 0)
        for at in range(len(NAMES))
    ]
    flags = dict.fromkeys(("bot", "guest", "paused", "playing", "out", "no_show"), False)
    return [
        {"id": at, "nickname": NAMES[at], "rank": merits.index(merit) + 1, "present": True, **flags}
        | {"points": merit[0], "tiebreak": merit[1]}
        for at, merit in enumerate(merits)
    ]


def pair(at, **fields):
    tags = {"bots": [False, False], "guests": [False, False]}
    return (
        {"players": [2 * at, 2 * at + 1], "nicknames": NAMES[2 * at : 2 * at + 2]} | tags | fields
    )


def scenes():
    """Each one's view, where it names players, how many, and their least share of the height."""
    swiss = {"format": "swiss", "rounds": 4, "round": 2, "played_on": "tables", "tables": [1]}
    running, finished = {"state": "running"}, {"state": "finished"}
    pairings = [
        pair(at, id=at, table=at + 1 if at < 10 else None, state=state)
        | {"result": "first" if state == "done" else None}
        for at, state in enumerate(["called"] * 4 + ["playing", "done"] * 3 + ["queued"] * 4)
    ]
    boards = [pair(at, room=f"ROOM{at}", moves="4453") for at in range(4)]
    matches = [pair(at, winner=None, bye=False, playing=True) for at in range(8)]
    unknown = matches[0] | {"players": [None, None], "playing": False}
    bracket = [matches, [unknown] * 4, [unknown] * 2, [unknown]]
    level = standings(*[2] * 14)
    parted = standings(8, 6, 6, 6, 4, 4, 2, tiebreaks=(9, 12, 10, 10))
    return {
        "joined": ({}, "#rows", 28, 1 / 45),
        "register": (swiss | {"round": 0}, "#rows", 28, 1 / 45),
        "arena": (running | {"standings": level, "boards": boards}, "#rows", 14, 1 / 45),
        "knockout": (
            running | {"format": "knockout", "bracket": bracket, "boards": boards},
            *("#rows", 16, 1 / 56),
        ),
        "pairs": (swiss | running | {"pairings": pairings}, "#rows", 28, 1 / 32),
        "between rounds": (swiss | running | {"standings": parted}, "#rows", 7, 1 / 32),
        "podium": (swiss | finished | {"standings": parted}, "#podium", 4, 1 / 32),
        "fourteen winners": (finished | {"standings": level}, "#podium", 14, 1 / 36),
    }


@pytest.mark.slow
def test_the_big_screen_fits_whole_names_and_a_long_title_in_every_format(device):
    wall = device(viewport={"width": 1024, "height": 768})
    plan = {"secret": "w" * 22, "name": TITLE, "format": "arena"}
    code = wall.request.post("api/v1/tournaments", data=plan).json()["code"]
    usual = wall.request.get(f"api/v1/tournaments/{code}").json()
    usual |= {"is_organiser": True, "players": len(NAMES), "placed": len(NAMES)}
    usual |= {"standings": standings()}
    view = dict(usual)
    wall.route(f"**/tournaments/{code}?*", lambda route: route.fulfill(json=view))
    wall.add_init_script(path=CHECKS)
    found = []
    for scene, (fields, box, count, share) in scenes().items():
        view = usual | fields
        wall.goto(f"tournament/?code={code}&view=screen")
        names = wall.locator(f"{box} bdi")
        expect(names).to_have_count(count)
        expect(wall.locator("four-board .rack")).to_have_count(len(fields.get("boards", [])))
        assert set(names.all_inner_texts()) == set(NAMES[:count])
        for width, height in PROJECTORS:
            resize(wall, width, height)
            wall.evaluate("dispatchEvent(new Event('resize'))")
            size = names.evaluate_all(SMALLEST_NAME)
            faults = wall.evaluate(FAULTS) + [f"names of {size}px"] * (size < share * height)
            found += [f"{scene} at {width}: {fault}" for fault in faults]
    assert found == []
