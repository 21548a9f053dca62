"""Players' names: any script, and unique by how they read rather than how they are encoded."""

import re
import unicodedata

from ..refusal import Refusal

LONGEST_NAME = 32

# Joiners and variation selectors: some scripts and emoji need them, but they draw nothing.
SHAPING = re.compile("[\u200c\u200d\u034f\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Letters and signs that Unicode does not class as spaces or controls, but that show as blanks.
BLANKS = set("\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0")


def name_key(name: str) -> str:
    """What two names share when they differ only in case, Unicode form or spacing."""
    folded = unicodedata.normalize("NFKC", SHAPING.sub("", name)).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def is_showable(name: str) -> bool:
    drawn = " ".join(SHAPING.sub("", name).split())
    return drawn.isprintable() and BLANKS.isdisjoint(drawn)


def checked_name(name: str, longest: int = LONGEST_NAME) -> str:
    """The name as it will be shown."""
    if not is_showable(name) or any(unicodedata.category(char) == "Cc" for char in name):
        raise Refusal(422, "name_invisible")
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not name_key(name) or len(name) > longest:
        raise Refusal(422, "name_length", count=longest)
    return name
