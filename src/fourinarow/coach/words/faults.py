"""The kinds of mistake: what each is called, how it is tried again, and where to practise it."""

from typing import NamedTuple

from ...kernel.coach import report
from ...kernel.coach.phrases import FAULT_MENDED, FAULT_TASK, FAULT_TITLE, Say
from ...locales import N_
from .voices import Voices, numbered


class FaultKind(NamedTuple):
    title: str
    task: str  # what to look for, on a second try
    lesson: str
    puzzles: str = ""  # their idea


FAULTS = {
    "four": FaultKind(N_("A missed win"), N_("Find the hole that makes four."), "threats", "four"),
    "block": FaultKind(
        N_("A missed block"), N_("Find the three in a row, and block it."), "threats", "block"
    ),
    "under": FaultKind(
        N_("Under a winning hole"),
        N_("Pick a column with no danger just above your disc."),
        "under",
        "under",
    ),
    "prevent": FaultKind(
        N_("Caught by a double threat"),
        N_("Get in the way before the two threats are made."),
        "trap",
        "prevent",
    ),
    "double": FaultKind(
        N_("A missed double threat"),
        N_("Look for one move that makes two threats."),
        "double",
        "double",
    ),
    "chase": FaultKind(
        N_("Threat after threat"),
        N_("Spoil the attack before its first threat."),
        "forcing",
        "forcing",
    ),
    "forcing": FaultKind(
        N_("A missed attack"), N_("Make a threat, then another."), "forcing", "forcing"
    ),
    "buildup": FaultKind(
        N_("An attack was growing"),
        N_("Get in the way of the lines that are growing."),
        "trap",
        "prevent",
    ),
    "rows": FaultKind(
        N_("Who gets the winning hole"),
        N_("Think about who gets each hole as the columns fill."),
        "rows",
        "odd",
    ),
    "centre": FaultKind(
        N_("Leaving the middle"), N_("Which column is part of the most lines?"), "centre"
    ),
}

# For a tactic that was allowed, and now is not.
MENDED = {
    "block": Voices(N_("That blocks it.")),
    "under": Voices(N_("That keeps the dangerous hole out of reach.")),
    "prevent": Voices(N_("Now the double threat cannot be played.")),
    "chase": Voices(N_("Now that attack cannot start.")),
}

_TITLES = {name: Voices(each.title) for name, each in FAULTS.items()}
_TASKS = {name: Voices(each.task) for name, each in FAULTS.items()}

PHRASES = {
    Say.FIND_BETTER: Voices(N_("Find a better move")),
    Say.ANY_BETTER: Voices(N_("Look for a move that leaves you better off.")),
    Say.LOOK_HERE: Voices(N_("Look at these discs")),
    Say.BETTER: Voices(N_("That’s better!")),
    Say.NOT_THAT: Voices(N_("Not that one")),
    Say.NOT_YET: Voices(N_("That only delays it")),
    Say.BUYS_TIME: Voices(N_("That buys you time")),
    Say.ONLY_DELAYS: Voices(N_("{other} has to block that, but then the trap is still there.")),
    Say.STILL_WINNING: Voices(N_("Now you can win, with careful play.")),
    Say.STILL_IN_IT: Voices(N_("That keeps you in the game.")),
    Say.LASTS_LONGER: Voices(N_("That holds the attack up.")),
    Say.STILL_AHEAD: Voices(N_("{other} can still win, so keep your eyes open.")),
    Say.BETTER_STILL: Voices(N_("There is an even better column.")),
    Say.TRY_ANOTHER: Voices(N_("There is a better column. Try another.")),
    **numbered(_TITLES, FAULT_TITLE, report.FAULTS),
    **numbered(_TASKS, FAULT_TASK, report.FAULTS),
    **numbered(MENDED, FAULT_MENDED, report.FAULTS),
}
