"""The discs' colours, and the pairs in which they come. web/css/common/tokens.css paints them."""

from typing import NamedTuple

from ..locales import N_


class Colour(NamedTuple):
    name: str  # as the name of a side
    word: str  # describing a disc


COLOURS = {
    # Translators: A side's name, which fills {name}. In lower case, a colour fills {colour}.
    "red": Colour(N_("Red"), N_("red")),
    "amber": Colour(N_("Amber"), N_("amber")),
    "green": Colour(N_("Green"), N_("green")),
    "orange": Colour(N_("Orange"), N_("orange")),
}


class Theme(NamedTuple):
    title: str
    colours: tuple[str, str]
    by_seat: bool  # against the computer too, each keeps a colour, whoever starts


THEMES = {
    "classic": Theme(N_("Red and Amber"), ("red", "amber"), by_seat=False),
    "pond": Theme(N_("Green and orange"), ("green", "orange"), by_seat=True),
}

SIDE_NAMES = tuple(COLOURS[colour].name for colour in THEMES["classic"].colours)
"""What the first and the second player are called where no theme is chosen."""
