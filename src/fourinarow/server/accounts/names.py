"""Players' names: any script, and unique by how they read rather than how they are encoded."""

import re
import unicodedata

import regex

from ..refusal import Refusal

LONGEST_NAME = 32

# Joiners and variation selectors: some scripts and emoji need them, but they draw nothing.
SHAPING = re.compile("[\u200c\u200d\u034f\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# By the `regex` package's Unicode data, which is newer than Python's own.
UNSHOWABLE = regex.compile(
    r"[\p{Other}\p{Default_Ignorable_Code_Point}]"
    r"|(?:^| )\p{Mark}"  # with nothing to sit on
    r"|[\u2800\ufffc\U00013441\U00013442\U00016fe4\U0001d159]"  # blank, though no property says so
)
# A region's flag, such as Scotland's, is a black flag and then its code in invisible tags.
FLAG_TAGS = re.compile(
    "(?<=\U0001f3f4)[\U000e0061-\U000e007a]{2}"
    "[\U000e0030-\U000e0039\U000e0061-\U000e007a]{1,4}\U000e007f"
)


def name_key(name: str) -> str:
    """What two names share when they differ only in case, Unicode form or spacing."""
    folded = unicodedata.normalize("NFKC", SHAPING.sub("", name)).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def is_showable(name: str) -> bool:
    drawn = " ".join(SHAPING.sub("", FLAG_TAGS.sub("", name)).split())
    return not UNSHOWABLE.search(drawn)


def is_storable(text: str) -> bool:
    """PostgreSQL cannot even be asked about a NUL, nor either database about half a character."""
    return not any(unicodedata.category(char) in ("Cc", "Cs") for char in text)


def checked_name(name: str, longest: int = LONGEST_NAME) -> str:
    """The name as it will be shown."""
    if not is_showable(name) or any(unicodedata.category(char) == "Cc" for char in name):
        raise Refusal(422, "name_invisible")
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not name_key(name) or len(name) > longest:
        raise Refusal(422, "name_length", count=longest)
    return name
