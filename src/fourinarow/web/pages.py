"""Which pages the site has, and the facts that Python hands to them."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.book import BOOK_FILE
from ..kernel import report
from ..kernel.bitboard import ACROSS, COLUMNS, ROWS
from ..ladder import LEVELS
from ..sentences import SENTENCES
from .engine_files import solver_facts
from .lessons import LESSONS


class Page(NamedTuple):
    name: str  # of its template, and of its script in js/pages/
    path: str
    title: str
    styles: tuple[str, ...]
    menu: str = ""  # its name in the menu, if it is there
    needs_server: bool = False


PAGES = (
    Page("home", "", "Four in a Row", ("home", "frog"), menu="Play"),
    Page("play", "play/", "Play", ("board", "table", "frog")),
    Page("learn", "learn/", "Learn to play", ("board", "learn"), menu="Learn"),
    Page("puzzles", "puzzles/", "Puzzles", ("board", "table", "coach"), menu="Puzzles"),
    Page("analysis", "analysis/", "Analysis", ("board", "table", "coach"), menu="Analysis"),
    Page("review", "review/", "Review", ("board", "table", "coach")),
    Page(
        "leaderboard",
        "leaderboard/",
        "Leaderboard",
        ("board", "lists"),
        menu="Leaderboard",
        needs_server=True,
    ),
    Page("online", "online/", "Play online", ("board", "table", "online"), needs_server=True),
    Page("account", "account/", "Your games", ("board", "lists", "account")),
)


PUZZLES_FILE = Path(BOOK_FILE).with_name("puzzles.json")


def shared_facts() -> dict[str, Any]:
    """What js/config.js reads."""
    return {
        "grid": {"columns": COLUMNS, "rows": ROWS, "bitsPerColumn": ACROSS},
        "levels": {name: level._asdict() for name, level in LEVELS.items()},
        "solver": solver_facts(),
    }


def generated_data() -> dict[str, Any]:
    """Each becomes a module in js/generated/, for the pages that need it alone to fetch."""
    return {
        "coach": {
            "fields": report.FIELDS,
            "verdicts": report.VERDICTS,
            "moods": report.MOODS,
            "ideas": report.IDEAS,
            "sentences": SENTENCES,
        },
        "lessons": {name: [step._asdict() for step in steps] for name, steps in LESSONS.items()},
        "puzzles": json.loads(PUZZLES_FILE.read_text(encoding="utf-8")),
    }
