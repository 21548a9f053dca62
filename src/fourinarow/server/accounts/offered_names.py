"""A made-up name for a new account, so that a child need not think of one but their own."""

from sqlalchemy import Connection

from ...content.pictures import PICTURES
from ...locales.languages import Language
from ..settings import Settings
from .aliases import STRANGERS_DIGITS, new_aliases, spelt
from .rules import name_filter
from .store import is_taken

# Longer than a stranger's, so that no stranger is taken for such an account.
DIGITS_TO_TRY = range(STRANGERS_DIGITS + 1, 8)


def offered_name(
    connection: Connection, settings: Settings, language: Language | None
) -> str | None:
    """The number grows only on a site where nearly all the shorter ones are taken."""
    is_allowed = name_filter(connection, settings)
    for digits in DIGITS_TO_TRY:
        for alias in new_aliases(len(PICTURES), digits):
            name = spelt(alias, language)
            if is_allowed(name) and not is_taken(connection, name):
                return name
    return None
