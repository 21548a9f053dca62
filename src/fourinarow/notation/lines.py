"""The lines of a file or a pipe, however it was saved, each as soon as it is complete."""

import codecs
import io
from collections.abc import Iterator

from . import LONGEST_TEXT

BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def encoding_of(start: bytes) -> str:
    for mark, encoding in BOMS:
        if start.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero byte beside each plain character.
    if start[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if start[:1] == b"\0" else "utf-8-sig"


def lines_of(stream: io.BufferedReader) -> Iterator[str]:
    """A line past the limit is cut just after it, so that it is refused and never held whole."""
    text = io.TextIOWrapper(stream, encoding_of(stream.peek(4)), errors="replace")
    try:
        while line := text.readline(LONGEST_TEXT + 1):
            yield line.removesuffix("\n")
            while line and not line.endswith("\n"):
                line = text.readline(LONGEST_TEXT)
    finally:
        if not stream.closed:
            text.detach()
