"""The puzzles, as the page gets them: a small index, and a part to fetch for each idea."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.book import BOOK_FILE
from ..kernel.coach.training import FIRST_RATING
from ..locales import N_

PUZZLES_FOLDER = Path(BOOK_FILE).with_name("puzzles")


class Puzzle(NamedTuple):
    moves: str
    length: int  # the moves to win in or, in a save, those within which a wrong try loses
    rating: int


class Idea(NamedTuple):
    title: str
    goal: str  # to "win" move by move, to "save" the game, or to find the one move of a "plan"
    task: str  # what to look for, when the player has asked for this idea
    lesson: str  # why it was solved
    clue: str = ""  # the first hint, where the coach might speak of a later win instead


_WAIT = N_("Make three in a line, with the fourth hole too high to reach yet. Then wait.")


IDEAS = {
    "four": Idea(
        # Translators: A kind of puzzle, not the game's name.
        N_("Four in a row"),
        "win",
        N_("You have three in a line. Where does the fourth go?"),
        N_("You spotted the hole that made four."),
    ),
    "block": Idea(
        # Translators: A kind of puzzle: stopping the other side's four.
        N_("Block"),
        "save",
        N_("{name} is about to make four. Where?"),
        N_("{name} needed that hole, and you got there first."),
        N_("Find the line where {name} has three discs, and fill its empty hole."),
    ),
    "under": Idea(
        N_("Stay out from under"),
        "save",
        N_("In some columns, {name} would win right on top of your disc."),
        N_("You stayed out from under the ringed holes, so {name} cannot reach them."),
        N_("{name} wins in a ringed hole. Do not play right under one."),
    ),
    "double": Idea(
        N_("Double threat"),
        "win",
        N_("Find a move that gives you two ways to make four."),
        N_("A double threat! You had two ways to win, and {name} could block only one."),
    ),
    "stacked": Idea(
        N_("Stacked threats"),
        "win",
        N_("Get two winning holes, one on top of the other."),
        N_("Stacked threats! You had two winning holes, one on top of the other."),
    ),
    "prevent": Idea(
        N_("Stop a trap"),
        "save",
        N_("{name} is one move from having two ways to win."),
        N_("{name} was about to get two ways to win, and you spoiled it."),
        N_("Pretend that {name} moves next. Find the scariest move, and get in its way."),
    ),
    "forcing": Idea(
        N_("Keep forcing"),
        "win",
        N_("Make {name} block, again and again, until one block is not enough."),
        N_("You kept {name} busy blocking, until it was too late."),
    ),
    "quiet": Idea(
        N_("Quiet move"),
        "win",
        N_("Do not attack yet. First get your trap ready."),
        N_("Your first move looked harmless, but it set a trap that {name} could not escape."),
    ),
    "odd": Idea(
        # Translators: A threat on an odd-numbered row.
        N_("Odd threat"),
        "plan",
        N_("You went first, so make a winning hole in row 3 or 5. Count from the bottom."),
        N_("An odd threat! {name} will run out of safe moves, and you win in the ring."),
        _WAIT,
    ),
    "even": Idea(
        N_("Even threat"),
        "plan",
        N_("You went second, so make a winning hole in row 2, 4 or 6. Count from the bottom."),
        N_("An even threat! {name} will run out of safe moves, and you win in the ring."),
        _WAIT,
    ),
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
    return {"ideas": ideas, "firstRating": FIRST_RATING}
