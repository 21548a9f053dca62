"""Which names could be mistaken for each other: the skeletons of Unicode's UTS 39."""

import unicodedata
from functools import lru_cache

from confusable_homoglyphs.confusables import confusables_data

from .names import SHAPING, name_key

DIRECTION_MARK = "\u200e"  # which the data puts around right-to-left letters


def _prototypes() -> dict[int, str]:
    """The data links each character to its prototype and back, without saying which is which."""
    table = {}
    for written, alikes in confusables_data.items():
        char, other = written.strip(DIRECTION_MARK), alikes[0]["c"]
        if len(char) == len(alikes) == 1:
            plain = other.strip(DIRECTION_MARK)
            if len(confusables_data[other]) > 1 or len(plain) > 1 or plain < char:
                table[ord(char)] = plain
    return table


PROTOTYPES = _prototypes()


def skeleton(text: str) -> str:
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(PROTOTYPES))


@lru_cache(maxsize=4096)
def looks_of(name: str) -> frozenset[str]:
    """Two names look alike if they share one of these.

    Case is kept in one and folded in the other. To do both at once would make Ian into Lan.
    """
    written = " ".join(unicodedata.normalize("NFKC", SHAPING.sub("", name)).split())
    return frozenset({f"written {skeleton(written)}", f"folded {skeleton(name_key(name))}"})
