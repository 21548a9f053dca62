"""Which pages the site has, and the facts that Python hands to them."""

from typing import Any, NamedTuple

from ..kernel.bitboard import ACROSS, COLUMNS, ROWS
from ..opponents import LEVELS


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
    Page(
        "leaderboard",
        "leaderboard/",
        "Leaderboard",
        ("board", "lists"),
        menu="Leaderboard",
        needs_server=True,
    ),
    Page("account", "account/", "Your games", ("board", "lists", "account")),
)


def shared_facts() -> dict[str, Any]:
    """What js/config.js reads."""
    return {
        "grid": {"columns": COLUMNS, "rows": ROWS, "bitsPerColumn": ACROSS},
        "levels": {name: level._asdict() for name, level in LEVELS.items()},
    }
