"""The text of a file or a pipe, a block at a time, with no wait for more than has been sent."""

import codecs
import gzip
import io
import json
import re
from typing import NamedTuple, Self

from ..errors import NotationError
from . import LONGEST_TEXT

BLOCK_BYTES = 1 << 17
MOST_HELD = 4_000_000
INK = re.compile(r"\S")


class Record(NamedTuple):
    """The text of one position, or else what is wrong at that line."""

    line: int
    text: str
    problem: str = ""
    is_cell: bool = False


class Lines:
    """`text[at:]` has arrived and is unread, and begins in line `number`. Lines end with \\n."""

    def __init__(self, stream: io.BufferedReader | gzip.GzipFile) -> None:
        decoder = codecs.getincrementaldecoder(json.detect_encoding(stream.peek(4)))("replace")
        self.decoder = io.IncrementalNewlineDecoder(decoder, translate=True)
        self.stream, self.text, self.at, self.number = stream, "", 0, 1

    def more(self) -> bool:
        """Wait for another block. False at the end."""
        if len(self.text) - self.at > MOST_HELD:
            limit = f"a line or a JSON value may have {MOST_HELD:,} characters"
            raise NotationError(f"line {self.number} is far too long: {limit}")
        if self.stream.closed:
            return False
        if not (block := self.stream.read1(BLOCK_BYTES)):
            self.stream.close()  # a terminal would wait for more after Ctrl-D
        self.text, self.at = self.text[self.at :] + self.decoder.decode(block, not block), 0
        return True

    def has_more(self) -> bool:
        """Whether there is something to read that need not be waited for."""
        while not (found := INK.search(self.text, self.at)):
            if self.stream.closed or not (self.stream.seekable() and self.more()):
                break
        return bool(found)

    def peek(self, most: int = LONGEST_TEXT + 1) -> str:
        """The next line, cut if it is longer than `most`; empty at the end."""
        while not (end := self.text.find("\n", self.at, self.at + most) + 1):
            if len(self.text) - self.at >= most or not self.more():
                return self.text[self.at : self.at + most]
        return self.text[self.at : end]

    def whole_lines(self) -> str:
        return self.text[self.at : self.text.rfind("\n") + 1]

    def skip(self, length: int) -> None:
        self.number += self.text.count("\n", self.at, self.at + length)
        self.at += length

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> str:
        if not (line := self.peek(2 * MOST_HELD)):
            raise StopIteration
        self.skip(len(line))
        return line
