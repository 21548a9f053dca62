"""Cut the opening book down to its first discs, in the same layout (see kernel/solver/book.py)."""

import math
from array import array
from itertools import accumulate

from .book import BOOK_FILE, read_book
from .memory import WORD_BYTES


def short_book(most_discs: int) -> bytes:
    whole = read_book(BOOK_FILE)  # not the cached one, which a server would then hold for ever
    count = whole.words[0]
    shapes, starts = whole.words[1 : 1 + count], whole.words[1 + count : 1 + 2 * count]
    scores = {
        shape: whole.bytes[start : start + math.comb(discs, discs // 2)]
        for shape, start in zip(shapes, starts, strict=True)
        if (discs := shape.bit_count()) <= most_discs
    }
    header_bytes = WORD_BYTES * (1 + 2 * len(scores))
    *offsets, end = accumulate(map(len, scores.values()), initial=header_bytes)
    header = array("q", [len(scores), *scores, *offsets])
    return b"".join([header.tobytes(), *scores.values(), bytes(-end % WORD_BYTES)])
