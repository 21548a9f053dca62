"""Load the opening book, once, and only when it is whole."""

import functools
import os
import zlib

from .loader import INT, MEMORY, bind
from .memory import WORD_BYTES, Block

BOOK_FILE = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data", "book.bin")
"""Gzip, under a name that no web server will try to unpack."""

# Of the unpacked contents, as `python -m tools.book build` prints them. The kernel follows the
# offsets in the book without checking them, so it is given this book and no other.
BOOK_BYTES = 8_389_344
BOOK_CRC = 0x097C2ED4

GZIP = 16 + zlib.MAX_WBITS

book_byte = bind("solver.book", "book_byte", MEMORY, INT)
book_score = bind("solver.book", "book_score", MEMORY, INT, INT)


class BookError(OSError):
    """The opening book is missing or damaged."""


def read_book(path: str) -> Block:
    block, filled = Block(BOOK_BYTES // WORD_BYTES), 0
    unpacker = zlib.decompressobj(GZIP)
    try:
        with open(path, "rb") as file:
            while packed := file.read(1 << 14):
                part = unpacker.decompress(packed)
                block.bytes[filled : filled + len(part)] = part
                filled += len(part)
        if not unpacker.eof or zlib.crc32(block.bytes) != BOOK_CRC:
            raise ValueError("it is cut off or altered")
    except (OSError, ValueError, zlib.error) as error:
        advice = "Install the package again, or solve without the book."
        raise BookError(f"The opening book at {path} is damaged ({error}). {advice}") from None
    return block


@functools.cache
def opening_book() -> Block:
    return read_book(BOOK_FILE)
