"""Lay the book out as kernel/solver/book.py describes, and fill it."""

import gzip
import math
import zlib
from array import array
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

from rich.progress import track

from fourinarow.engine.book import book_byte, book_score
from fourinarow.engine.memory import WORD_BYTES, Block
from fourinarow.engine.rules import CLASSIC_RULES
from fourinarow.kernel.rules.bitboard import mirrored
from fourinarow.kernel.rules.scores import UNKNOWN, win_on
from fourinarow.kernel.shape import ACROSS, COLUMNS, ROWS
from fourinarow.kernel.solver.book import BOOK_DISCS, SCORE_OFFSET


def empty_book() -> Block:
    stacks = product(range(ROWS + 1), repeat=COLUMNS)
    every_shape = (
        sum((1 << height) - 1 << column * ACROSS for column, height in enumerate(heights))
        for heights in stacks
        if sum(heights) in range(0, BOOK_DISCS + 1, 2)
    )
    shapes = sorted({min(shape, mirrored(shape)) for shape in every_shape})
    offsets = [WORD_BYTES * (1 + 2 * len(shapes))]
    for shape in shapes:
        offsets.append(offsets[-1] + math.comb(shape.bit_count(), shape.bit_count() // 2))
    book = Block(math.ceil(offsets.pop() / WORD_BYTES))
    header = array("q", [len(shapes), *shapes, *offsets])
    book.words[: len(header)] = header
    return book


def layers(most_discs: int) -> Iterator[set[int]]:
    """The unfinished positions of 0 discs, 1 disc, and so on."""
    layer = {CLASSIC_RULES.empty_position}
    for _ in range(most_discs):
        yield layer
        children = {
            CLASSIC_RULES.play(key, column)
            for key in layer
            for column in CLASSIC_RULES.legal_columns(key)
        }
        layer = set(filter(CLASSIC_RULES.legal_columns, children))
    yield layer


def store(book: Block, position: int, score: int) -> None:
    book.bytes[book_byte(book.argument, position)] = score + SCORE_OFFSET


def build(deepest: Iterable[tuple[int, int]]) -> Block:
    """From the scores of the 12-disc positions, derive the rest by minimax."""
    book = empty_book()
    for position, score in deepest:
        if book_score(book.argument, position, 0) == UNKNOWN:
            store(book, position, score)
    shallower = list(enumerate(layers(BOOK_DISCS - 2)))
    for discs, layer in reversed(shallower[::2]):
        for position in track(layer, f"{discs} discs", transient=True):
            score = book_score(book.argument, position, 2)
            if score == UNKNOWN:
                raise ValueError(f"a score is missing two discs after position {position}")
            if score != win_on(discs + 1):
                store(book, position, score)
    return book


def write(book: Block, path: Path) -> None:
    path.write_bytes(gzip.compress(book.bytes, compresslevel=9, mtime=0))
    print(f"Wrote {path.stat().st_size:,} bytes. In engine/book.py these must read:")
    print(f"BOOK_BYTES = {len(book.bytes):_}\nBOOK_CRC = 0x{zlib.crc32(book.bytes):08X}")
