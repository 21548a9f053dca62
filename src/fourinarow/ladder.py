"""The computer opponents, one record each. Everything that sets one apart is in its record."""

from typing import NamedTuple

from .kernel import levels
from .locales import N_

SOLVER = -1
"""In place of a kernel strategy, for the level that asks the solver."""


class Character(NamedTuple):
    """Who the player meets. Several levels may share one."""

    name: str
    art: str  # in web/art/, with a part for each mood (see web/css/game/character.css)
    theme: str  # in colours.THEMES
    swaps_sides: bool  # after each finished game
    remarks: dict[str, str]  # by mood


class Level(NamedTuple):
    name: str
    title: str  # beside its character
    family: str  # in CHARACTERS
    strategies: tuple[int, ...]  # the kernel's strategy for each revision, from revision 1
    points: int = 0  # for a win; a level is ranked when it has any
    tier: int | None = None  # of a ranked level: a higher one is a better win. Stored, so fixed


CHARACTERS = {
    "computer": Character(
        N_("Computer"),
        "computer",
        "classic",
        swaps_sides=False,
        remarks={
            "hello": N_("Beep! Ready."),
            "waiting": N_("Your move."),
            "thinking": N_("Computing…"),
            "worried": N_("Alert!"),
            "sly": N_("Look closely!"),
            "won": N_("Good game! Again?"),
            "lost": N_("You beat me! Bravo!"),
            "drawn": N_("We are even!"),
        },
    ),
    "hop": Character(
        N_("Hop"),
        "frog",
        "pond",
        swaps_sides=True,
        remarks={
            "hello": N_("Let’s play!"),
            "waiting": N_("Your hop."),
            "thinking": N_("Hmm…"),
            "worried": N_("Uh-oh!"),
            "sly": N_("Watch out!"),
            "won": N_("Good try! Again?"),
            "lost": N_("Well played!"),
            "drawn": N_("So close!"),
        },
    ),
}

LEVELS = {
    "easy": Level(N_("Computer · Easy"), N_("Easy"), "computer", (levels.EASY_1,), 10, tier=0),
    "normal": Level(
        N_("Computer · Normal"), N_("Normal"), "computer", (levels.NORMAL_1,), 30, tier=1
    ),
    "expert": Level(
        N_("Computer · Expert"), N_("Expert"), "computer", (levels.EXPERT_1,), 100, tier=2
    ),
    "perfect": Level(N_("Computer · Perfect"), N_("Perfect"), "computer", (SOLVER,)),
    "hop-easy": Level(N_("Hop · Easy"), N_("Easy"), "hop", (levels.HOP_EASY_1,)),
    "hop-medium": Level(N_("Hop · Medium"), N_("Medium"), "hop", (levels.HOP_MEDIUM_1,)),
    "hop-hard": Level(N_("Hop · Hard"), N_("Hard"), "hop", (levels.HOP_HARD_1,)),
}
