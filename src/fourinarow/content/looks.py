"""The looks that stars earn. web/css/common/looks.css draws each, by its kind and its key."""

from typing import NamedTuple

from ..locales import N_


class Look(NamedTuple):
    name: str
    stars: int  # that it needs. They are not spent


# Each kind's first is what everybody starts with. The two kinds take turns to bring something new.
LOOKS = {
    "discs": {
        # Translators: The look of the discs, and of the board, that every player starts with.
        "plain": Look(N_("Plain"), 0),
        "shiny": Look(N_("Shiny"), 2),
        "stripy": Look(N_("Stripy"), 7),
        "spotty": Look(N_("Spotty"), 14),
        "jewels": Look(N_("Jewels"), 22),
    },
    "board": {
        "plain": Look(N_("Plain"), 0),
        "wood": Look(N_("Wood"), 4),
        "meadow": Look(N_("Meadow"), 10),
        "night": Look(N_("Night"), 18),
        "royal": Look(N_("Royal"), 27),
    },
}
