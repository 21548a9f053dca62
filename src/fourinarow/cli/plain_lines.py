"""The lines that `solve` hands to the kernel many at a time: digits, and perhaps an old score."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..notation.plain_text import Shortcut
from .inputs import Entry

MOST_LINES_PER_TASK = 1024
TASKS_PER_THREAD = 8

# Only lines that mean the same whatever is around them: 42 digits may be a board's cells, a short
# line may be a legend or a grid's empty row, and "4 1" may be two moves.
PLAIN_LINES = r"""(?:
    (?: {digit}{{8,41}}+ | (?!12345|01234|0000000) {digit}{{2,7}}+ )
    (?: \n | [ ]-?1?[0-9]\n )
)++"""


class PlainLines(NamedTuple):
    prefix: str
    first: int
    text: str

    def place(self, offset: int) -> str:
        return f"{self.prefix}line {self.first + offset}"


def plain_lines_in(base: int, prefix: str) -> Shortcut[PlainLines]:
    pattern = re.compile(PLAIN_LINES.format(digit=f"[{base}-{base + 6}]"), re.VERBOSE)

    def take(text: str, number: int) -> tuple[int, PlainLines] | None:
        found = pattern.match(text)
        return (found.end(), PlainLines(prefix, number, found[0])) if found else None

    return take


def shared_out(items: Iterable[Entry | PlainLines], threads: int) -> Iterator[Entry | PlainLines]:
    """Tasks grow as the input goes on, so a few hard lines keep every thread busy too."""
    seen = 0
    for item in items:
        if isinstance(item, Entry):
            yield item
            continue
        lines, at = item.text.splitlines(keepends=True), 0
        while at < len(lines):
            task = lines[
                at : at + min(1 + seen // (TASKS_PER_THREAD * threads), MOST_LINES_PER_TASK)
            ]
            yield PlainLines(item.prefix, item.first + at, "".join(task))
            at, seen = at + len(task), seen + len(task)
