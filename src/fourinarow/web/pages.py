"""Which pages the site has, and the facts that Python hands to them."""

from typing import Any, NamedTuple

from ..coach.lessons import LESSONS
from ..coach.lessons.views import for_the_page
from ..coach.puzzles import IDEAS, puzzle_index
from ..coach.words import HINT_PHRASES, REVIEW_PHRASES
from ..coach.words.faults import FAULTS
from ..content.boards import BOARDS, DEALT_SIZES, MOST_CELLS_SOLVED_AT_ONCE, OPENINGS, SWAP_DISCS
from ..content.colours import COLOURS, THEMES
from ..content.fairness import FIRST_STEP, STEPS
from ..content.lifetimes import ROOM_IDLE_DAYS
from ..content.looks import LOOKS
from ..content.pictures import PICTURES
from ..content.reactions import REACTIONS
from ..kernel.coach import card, game, report
from ..kernel.rules.bitboard import DIRECTIONS
from ..kernel.sizes import CLASSIC_ACROSS, SIZES, WIDE_ACROSS
from ..locales import N_, Plural
from ..locales.refusals import CAVEATS, REFUSALS
from ..opponents.ladder import CHARACTERS, LEVELS, POND, RUNGS
from ..paging import PAGE_SIZE
from .engine_files import solver_facts


class Page(NamedTuple):
    name: str  # of its template, and of its script in js/pages/
    path: str
    title: str
    styles: tuple[str, ...]  # folders in css/
    back: str = "home"  # the page that its one way back leads to
    needs_server: bool = False
    kept_offline: bool = True
    shows_names: bool = False  # which search engines are asked to leave out


GAME_NAME = N_("Four in a Row")
GAME = ("board", "game")
STUDY = (*GAME, "study")

PAGES = (
    Page("home", "", GAME_NAME, ("board", "home"), back=""),
    Page("play", "play/", N_("Play"), GAME),
    Page("pond", "pond/", N_("The pond"), ("pond",)),
    Page("learn", "learn/", N_("How to play"), ("board", "learn")),
    Page("lesson", "lesson/", N_("Lesson"), STUDY, back="learn"),
    Page("puzzles", "puzzles/", N_("Puzzles"), STUDY),
    Page("analysis", "analysis/", N_("Analysis"), STUDY),
    # Translators: A noun: the coach's look back at a game. A title and a button.
    Page("review", "review/", N_("Review"), STUDY, shows_names=True),
    Page(
        "leaderboard",
        "leaderboard/",
        N_("Leaderboard"),
        ("lists",),
        shows_names=True,
        needs_server=True,
    ),
    Page(
        "online",
        "online/",
        N_("Play online"),
        (*GAME, "online"),
        needs_server=True,
        shows_names=True,
    ),
    Page(
        "tournament",
        "tournament/",
        N_("Tournament"),
        ("board", "tournament"),
        needs_server=True,
        shows_names=True,
    ),
    Page("class", "class/", N_("Class"), ("board", "class"), needs_server=True, shows_names=True),
    Page("me", "me/", N_("My progress"), ("lists", "me"), shows_names=True),
    Page("account", "account/", N_("Account"), ("lists",), back="me", shows_names=True),
    Page(
        "teach",
        "class/teach/",
        N_("Your classes"),
        ("board", "lists", "teacher"),
        back="account",
        needs_server=True,
        kept_offline=False,
        shows_names=True,
    ),
    Page(
        "whiteboard",
        "class/whiteboard/",
        # Translators: The big screen at the front of a classroom.
        N_("Whiteboard"),
        (*GAME, "whiteboard"),
        back="teach",
        needs_server=True,
        kept_offline=False,
        shows_names=True,
    ),
    Page("privacy", "privacy/", N_("Privacy"), ("privacy",)),
    Page(
        "moderation",
        "moderation/",
        N_("Moderation"),
        ("lists", "moderation"),
        needs_server=True,
        kept_offline=False,
        shows_names=True,
    ),
)
HOME, PLAY = (next(page for page in PAGES if page.name == name) for name in ("home", "play"))


def plain(value: Any) -> Any:
    """Records as dictionaries, for JSON. A plural message stays a pair."""
    if hasattr(value, "_asdict") and not isinstance(value, Plural):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, tuple | list) else value


def across_and_up(step: int) -> tuple[int, int]:
    """The columns and rows that a shift of bits moves a cell by."""
    across = round(step / CLASSIC_ACROSS)
    return across, step - across * CLASSIC_ACROSS


def shared_facts() -> dict[str, Any]:
    """What js/platform/config.js reads, besides where the page is and its language."""
    facts = {
        "boards": {
            "sizes": tuple(SIZES),
            "names": BOARDS,
            "bitsPerColumn": {"classic": CLASSIC_ACROSS, "wide": WIDE_ACROSS},
            "openings": OPENINGS,
            "swapDiscs": SWAP_DISCS,
            "dealtSizes": DEALT_SIZES,
            "mostCellsSolved": MOST_CELLS_SOLVED_AT_ONCE,
        },
        "pictures": PICTURES,
        "pageSize": PAGE_SIZE,
        "roomDays": ROOM_IDLE_DAYS,
        "solver": solver_facts(),
    }
    return {name: plain(each) for name, each in facts.items()}


def generated_data() -> dict[str, Any]:
    """Each becomes a module in js/generated/, for the pages that need it alone to fetch."""
    data = {
        "coach": {
            "card": {
                "fields": card.FIELDS,
                "tones": card.TONES,
                "directions": [across_and_up(step) for step in DIRECTIONS],
                "remarkWords": card.REMARK_WORDS,
                "line": card.CARD_LINE,
                "words": card.CARD_WORDS,
            },
            "phrases": HINT_PHRASES,
        },
        "ladder": {
            "levels": LEVELS,
            "pond": POND,
            "rungs": RUNGS,
            "characters": CHARACTERS,
            "colours": COLOURS,
            "themes": THEMES,
            "looks": LOOKS,
            "help": {"steps": STEPS, "first": FIRST_STEP},
        },
        "lessons": {name: for_the_page(lesson) for name, lesson in LESSONS.items()},
        "practice": {
            "lesson": {name: lesson.title for name, lesson in LESSONS.items()},
            "puzzles": {name: idea.title for name, idea in IDEAS.items()},
        },
        "puzzles": puzzle_index(),
        "reactions": REACTIONS,
        "refusals": {"refusals": REFUSALS, "caveats": CAVEATS},
        "review": {
            "report": {"fields": report.FIELDS, "words": report.REPORT_WORDS},
            "game": {"fields": game.FIELDS, "reports": game.REPORTS, "words": game.GAME_WORDS},
            "quits": game.QUITS,
            "traits": report.TRAITS,
            "verdicts": report.VERDICTS,
            "faultNames": tuple(report.FAULTS),
            "faults": FAULTS,
            "phrases": REVIEW_PHRASES,
        },
    }
    return {name: plain(each) for name, each in data.items()}
