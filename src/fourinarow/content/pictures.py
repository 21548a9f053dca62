"""The pictures that a profile can have. A profile with no name goes by its picture's.

Each is drawn in web/art/, as face-NAME.svg.
"""

from ..locales import N_

PICTURES = {
    "fox": N_("Fox"),
    "panda": N_("Panda"),
    "tiger": N_("Tiger"),
    "rabbit": N_("Rabbit"),
    "octopus": N_("Octopus"),
    "unicorn": N_("Unicorn"),
    "turtle": N_("Turtle"),
    "bee": N_("Bee"),
    "whale": N_("Whale"),
    "lion": N_("Lion"),
    "penguin": N_("Penguin"),
    "koala": N_("Koala"),
}
