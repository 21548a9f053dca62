"""Digits as keyboards around the world type them."""

import re

OTHER_DIGIT = re.compile(r"[^\D0-9]")


def ascii_digits(text: str) -> str:
    """Write the digits of every script as 0 to 9.

    >>> ascii_digits("٤ ۴ ४")
    '4 4 4'
    """
    return OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), text)
