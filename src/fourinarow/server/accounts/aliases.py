"""Made-up names, such as Panda 27: for games with strangers, and on offer to a new account."""

from random import SystemRandom

from typing_extensions import TypedDict

from ...content.pictures import PICTURES
from ...locales import N_
from ...locales.languages import Language, languages

ALIAS = N_("{picture} {number}")
DIGITS = "234579"  # These make no child's age, no year of birth and no rude number.
STRANGERS_DIGITS = 2

_random = SystemRandom()


class Alias(TypedDict):
    """A made-up name, which each page says in its own language."""

    picture: str
    number: int


def new_aliases(count: int, digits: int = STRANGERS_DIGITS) -> list[Alias]:
    """Each has a picture of its own."""
    return [
        Alias(picture=picture, number=int("".join(_random.choices(DIGITS, k=digits))))
        for picture in _random.sample(list(PICTURES), count)
    ]


def spelt(alias: Alias, language: Language | None = None) -> str:
    """In English, unless a language is given."""
    say = (language or languages()[0]).gettext
    return say(ALIAS).format(picture=say(PICTURES[alias["picture"]]), number=alias["number"])
