"""The catalogue: every word that a player sees or hears. `make messages` gathers it.

A message is whole, and has named values in braces. These marks put one in the catalogue and leave
it in English; it is translated when a page is rendered.
"""

from typing import NamedTuple


class Plural(NamedTuple):
    """A message whose form depends on its value `count`."""

    one: str
    other: str


Message = str | Plural


def N_(message: str) -> str:
    return message


def in_english(message: Message, **values: object) -> str:
    if isinstance(message, Plural):
        message = message.one if values["count"] == 1 else message.other
    return message.format_map(values)
