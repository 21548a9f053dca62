"""The puzzles, as the page gets them: a small index, and a part to fetch for each idea."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.book import BOOK_FILE
from ..kernel.coach.puzzle import GOALS, SOURCES, THEMES
from ..kernel.coach.training import FIRST_RATING
from ..locales import N_
from .words.puzzles import PHRASES

PUZZLES_FOLDER = Path(BOOK_FILE).with_name("puzzles")


class Puzzle(NamedTuple):
    moves: str
    length: int  # the moves to win in or, in a save, those within which a wrong try loses
    rating: int


class Idea(NamedTuple):
    title: str
    goal: str  # to "win" move by move, to "save" the game, or to find the one move of a "plan"


IDEAS = {
    # Translators: A kind of puzzle, not the game's name.
    "four": Idea(N_("Four in a row"), "win"),
    # Translators: A kind of puzzle: stopping the other side's four.
    "block": Idea(N_("Block"), "save"),
    "under": Idea(N_("Stay out from under"), "save"),
    "double": Idea(N_("Double threat"), "win"),
    "stacked": Idea(N_("Stacked threats"), "win"),
    "prevent": Idea(N_("Stop a trap"), "save"),
    "forcing": Idea(N_("Keep forcing"), "win"),
    "quiet": Idea(N_("Quiet move"), "win"),
    # Translators: A threat on an odd-numbered row.
    "odd": Idea(N_("Odd threat"), "plan"),
    "even": Idea(N_("Even threat"), "plan"),
}


@cache
def puzzles_of(idea: str) -> tuple[Puzzle, ...]:
    rows = json.loads((PUZZLES_FOLDER / f"{idea}.json").read_text(encoding="utf-8"))
    return tuple(Puzzle(*row) for row in rows)


def puzzle_parts() -> dict[str, bytes]:
    return {
        f"puzzles/{idea}.json": json.dumps(puzzles_of(idea), separators=(",", ":")).encode()
        for idea in IDEAS
    }


def puzzle_index() -> dict[str, Any]:
    """An idea's range of ratings leaves out the tenth at each end, where puzzles are few."""
    ideas = {}
    for name, idea in IDEAS.items():
        ratings = sorted(puzzle.rating for puzzle in puzzles_of(name))
        tenth = len(ratings) // 10
        facts = {"count": len(ratings), "easiest": ratings[tenth], "hardest": ratings[-tenth]}
        ideas[name] = idea._asdict() | facts
    names = {"goals": GOALS, "themes": THEMES, "sources": SOURCES}
    return {"ideas": ideas, "firstRating": FIRST_RATING, "names": names, "phrases": PHRASES}
