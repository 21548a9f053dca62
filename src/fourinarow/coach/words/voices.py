"""A phrase, in the forms that its readers need."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...locales import Message


class Voices(NamedTuple):
    """{mover} is the side that the phrase is about, and {other} its opponent."""

    named: Message
    mover: Message = ""  # to that side, if that differs
    other: Message = ""  # to its opponent, if that differs


def numbered(phrases: Mapping[str, Voices], first: int, names: Iterable[str]) -> dict[int, Voices]:
    """By the kernel's numbers, which count through `names` from `first`."""
    return {number: phrases[name] for number, name in enumerate(names, first) if name in phrases}
