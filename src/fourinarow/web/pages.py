"""Which pages the site has, and the facts that Python hands to them."""

import json
import os
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.book import BOOK_BYTES, BOOK_CRC, BOOK_FILE
from ..kernel import book, report, scores, table, workspace
from ..kernel.bitboard import ACROSS, COLUMNS, ROWS
from ..opponents import LEVELS
from ..sentences import SENTENCES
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


REACTIONS = {
    "hello": ("👋", "Hello!"),
    "nice": ("👍", "Nice move!"),
    "oops": ("😮", "Oops!"),
    "thanks": ("🤝", "Good game!"),
}
"""All that online players can say to each other."""

PUZZLES_FILE = Path(BOOK_FILE).with_name("puzzles.json")

# Outside any one release, so that an update does not make players fetch it again.
BOOK_PATH = f"static/book-{BOOK_CRC:08x}.bin"


def solver_facts() -> dict[str, Any]:
    return {
        "best": scores.BEST,
        "unknown": scores.UNKNOWN,
        "book": {
            "path": BOOK_PATH,
            "discs": book.BOOK_DISCS,
            "packed": os.path.getsize(BOOK_FILE),
            "bytes": BOOK_BYTES,
            "crc": BOOK_CRC,
        },
        "memory": {
            "workspaceWords": workspace.WORKSPACE_WORDS,
            "reportWords": report.REPORT_WORDS,
            "ownBuckets": workspace.OWN_BUCKETS,
            "nodes": workspace.NODES,
            "nodeLimit": workspace.NODE_LIMIT,
            "tableExtraWords": table.HEADER_WORDS + table.CLAIM_WORDS,
            "bucketWords": table.BUCKET_WORDS,
        },
    }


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
