"""The boards that pages offer, and the ways in which two people can begin a game on one."""

from typing import Literal, NamedTuple

from ..locales import N_

BOARDS = {
    # Translators: The name of a size of board, like the next three.
    "6x5": N_("Mini"),
    "7x6": N_("Classic"),
    "8x8": N_("Big"),
    "9x9": N_("Giant"),
}

MOST_CELLS_SOLVED_AT_ONCE = 30
"""With no book, a phone's solver moves within a second only up to here. 7x6 has a book."""

Opening = Literal["free", "swap", "dealt"]

SWAP_DISCS = 3  # that one player places before the other chooses a side
DEALT_SIZES = ("6x5", "7x6")


class OpeningChoice(NamedTuple):
    label: str
    meaning: str


OPENINGS: dict[Opening, OpeningChoice] = {
    # Translators: A way to start a game, like "Swap" and "Dealt".
    "free": OpeningChoice(N_("Usual"), N_("The board starts empty. Going first can be a help.")),
    "swap": OpeningChoice(
        N_("Swap"),
        N_("To make it fair, one player drops three discs. The other then picks a colour."),
    ),
    "dealt": OpeningChoice(
        N_("Dealt"), N_("To make it fair, a few discs start on the board, with neither side ahead.")
    ),
}
