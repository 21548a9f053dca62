"""The computer opponents, one record each. Everything that sets one apart is in its record."""

from typing import NamedTuple

from ..kernel.levels import choice, foresight
from ..locales import N_


class Character(NamedTuple):
    """Who the player meets. Several levels may share one."""

    name: str
    theme: str  # in colours.THEMES
    swaps_sides: bool  # after each finished game
    remarks: dict[str, str]  # by mood


class Level(NamedTuple):
    name: str
    title: str  # beside its character
    family: str  # in CHARACTERS
    art: str  # in web/art/, with a part for each mood (see web/css/game/character.css)
    strategies: tuple[int, ...]  # the kernel's strategy for each revision, from revision 1
    rating: int  # of the latest revision, in Elo points, as benchmarks/strength.py measures it
    points: int = 0  # for a win; a level is ranked when it has any
    tier: int | None = None  # of a ranked level: a higher one is a better win. Stored, so fixed


CHARACTERS = {
    "computer": Character(
        N_("Computer"),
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
    "tadpole": Character(
        N_("Tadpole"),
        "pond",
        swaps_sides=True,
        remarks={
            "hello": N_("Play with me!"),
            "waiting": N_("Your go!"),
            "thinking": N_("Wiggle, wiggle…"),
            "worried": N_("Eep!"),
            "sly": N_("Ooh, look!"),
            "won": N_("That was fun! Again?"),
            "lost": N_("Yay! You did it!"),
            "drawn": N_("All full up!"),
        },
    ),
    "duckling": Character(
        N_("Duckling"),
        "pond",
        swaps_sides=True,
        remarks={
            "hello": N_("Quack! Hello!"),
            "waiting": N_("You next!"),
            "thinking": N_("Paddle, paddle…"),
            "worried": N_("Oh, feathers!"),
            "sly": N_("I have three!"),
            "won": N_("Nice try! One more?"),
            "lost": N_("Hooray for you!"),
            "drawn": N_("A tie! Quack!"),
        },
    ),
    "hop": Character(
        # Translators: The frog's name.
        N_("Hop"),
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
    "heron": Character(
        N_("Heron"),
        "pond",
        swaps_sides=True,
        remarks={
            "hello": N_("Welcome, friend."),
            "waiting": N_("Take your time."),
            "thinking": N_("Let me see…"),
            "worried": N_("Sharp move!"),
            "sly": N_("Mind your step."),
            "won": N_("You made me work!"),
            "lost": N_("A fine win!"),
            "drawn": N_("Well matched!"),
        },
    ),
    "owl": Character(
        N_("Owl"),
        "pond",
        swaps_sides=True,
        remarks={
            "hello": N_("Hoo! Shall we?"),
            "waiting": N_("No hurry."),
            "thinking": N_("Pondering…"),
            "worried": N_("How clever!"),
            "sly": N_("Look twice."),
            "won": N_("Keep going, friend!"),
            "lost": N_("Wisely played!"),
            "drawn": N_("Two wise heads!"),
        },
    ),
}

LEVELS = {
    "easy": Level(
        N_("Computer · Easy"), N_("Easy"), "computer", "computer", (choice.EASY_1,), 960, 10, tier=0
    ),
    "normal": Level(
        N_("Computer · Normal"),
        N_("Normal"),
        "computer",
        "computer",
        (choice.NORMAL_1,),
        1370,
        30,
        tier=1,
    ),
    "expert": Level(
        N_("Computer · Expert"),
        N_("Expert"),
        "computer",
        "computer",
        (choice.EXPERT_1, choice.EXPERT_2),
        1800,
        100,
        tier=2,
    ),
    "perfect": Level(
        N_("Computer · Perfect"),
        N_("Perfect"),
        "computer",
        "computer",
        (foresight.PERFECT_1,),
        2420,
    ),
    "tadpole": Level(
        N_("Tadpole"), N_("First steps"), "tadpole", "tadpole", (choice.TADPOLE_1,), 450
    ),
    "duckling": Level(
        N_("Duckling"), N_("Beginner"), "duckling", "duckling", (choice.DUCKLING_1,), 720
    ),
    "hop-easy": Level(N_("Hop · Easy"), N_("Easy"), "hop", "frog", (choice.HOP_EASY_1,), 1160),
    "hop-medium": Level(
        N_("Hop · Medium"), N_("Medium"), "hop", "frog-medium", (choice.HOP_MEDIUM_1,), 1370
    ),
    "hop-hard": Level(N_("Hop · Hard"), N_("Hard"), "hop", "frog-hard", (choice.HOP_HARD_1,), 1510),
    "heron": Level(N_("Heron"), N_("Club player"), "heron", "heron", (foresight.HERON_1,), 1960),
    "owl": Level(N_("Owl"), N_("Master"), "owl", "owl", (foresight.OWL_1,), 2130),
}

POND = sorted(
    (name for name, level in LEVELS.items() if CHARACTERS[level.family].theme == "pond"),
    key=lambda name: LEVELS[name].rating,
)
"""The levels that "Play" chooses among, from the easiest."""


def nearest_rung(rating: int) -> int:
    return min(range(len(POND)), key=lambda rung: abs(LEVELS[POND[rung]].rating - rating))


RUNGS = {name: nearest_rung(level.rating) for name, level in LEVELS.items()}
"""For every level, the place in POND at which its games count."""


def needs_solver(strategy: int) -> bool:
    return strategy < 0
