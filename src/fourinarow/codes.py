"""The codes of rooms and tournaments. js/platform/codes.js reads them alike."""

import re
import unicodedata

from .locales.digits import ascii_digits


def plain_code(written: str) -> str:
    """A code as it is stored, however it was typed, and even if its whole link was pasted."""
    written = ascii_digits(unicodedata.normalize("NFKC", written)).upper()
    in_link = re.search("(?:ROOM|CODE)=([^&#]*)", written)
    return re.sub("[^0-9A-Z]", "", in_link[1] if in_link else written)
