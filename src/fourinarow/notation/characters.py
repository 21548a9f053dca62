"""One spelling for what keyboards, chats and systems write in several ways."""

import re
import unicodedata

from ..locales.digits import ascii_digits

FULL_WIDTH = re.compile("[\uff01-\uff5e]")
PLAIN = str.maketrans("،、؛–−“”‘’", ",,;--\"\"''", "\ufe0e\ufe0f\u20e3")
BY_CATEGORY = {"Cf": "", "Zs": " "}  # what draws nothing, and spaces of any width


def tidy(text: str) -> str:
    if not text.isascii():
        text = FULL_WIDTH.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
        text = ascii_digits(text).translate(PLAIN)
        text = "".join(BY_CATEGORY.get(unicodedata.category(each), each) for each in text)
    return text.replace("\r\n", "\n").replace("\r", "\n").strip(" \t\n")
