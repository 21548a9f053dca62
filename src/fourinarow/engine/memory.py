"""Memory for the kernel."""

import contextlib
import ctypes
import mmap
from array import array
from collections.abc import Iterable, MutableSequence, Sequence
from typing import Any, cast

from ..kernel.sizes import CLASSIC, Size
from .loader import FORM

WORD_BYTES, WIDE_BYTES = 8, 16
HUGE_PAGE = 2 << 20


def word_bytes(size: Size) -> int:
    return WORD_BYTES if size == CLASSIC else WIDE_BYTES


def wide_bytes(words: Iterable[int]) -> bytes:
    return b"".join([word.to_bytes(WIDE_BYTES, "little", signed=True) for word in words])


class WideWords(Sequence[int]):
    """What a memoryview is to words of 64 bits, for those of 128. A slice shares its memory."""

    def __init__(self, memory: memoryview) -> None:
        self._memory = memory

    def __len__(self) -> int:
        return len(self._memory) // WIDE_BYTES

    def _span(self, at: int | slice) -> memoryview:
        words = range(len(self))[at]
        start, stop = (words.start, words.stop) if isinstance(words, range) else (words, words + 1)
        return self._memory[start * WIDE_BYTES : stop * WIDE_BYTES]

    def __getitem__(self, at: Any) -> Any:
        span = self._span(at)
        return (
            WideWords(span)
            if isinstance(at, slice)
            else int.from_bytes(span, "little", signed=True)
        )

    def __setitem__(self, at: int, word: int) -> None:
        self._span(at)[:] = wide_bytes([word])


class Block:
    """Zeroed words that the system provides only as they are touched."""

    def __init__(self, words: int, purpose: str = "the solver", size: Size = CLASSIC) -> None:
        """The width of a word depends on the size of board that the block is for."""
        self._width = word_bytes(size)
        length = words * self._width
        try:
            if hasattr(mmap, "MAP_PRIVATE"):
                self._map = mmap.mmap(-1, length, flags=mmap.MAP_PRIVATE)
            else:
                self._map = mmap.mmap(-1, length)
        except OSError as error:
            raise MemoryError(f"no room for {purpose}: {error.strerror}") from None
        if length >= HUGE_PAGE:
            # Random look-ups in ordinary pages spend much of their time finding the page.
            with contextlib.suppress(AttributeError, OSError):
                self._map.madvise(mmap.MADV_HUGEPAGE)
        self.bytes = memoryview(self._map)
        words_in = self.bytes.cast("q") if size == CLASSIC else WideWords(self.bytes)
        self.words = cast(MutableSequence[int], words_in)
        self.address = ctypes.addressof(ctypes.c_char.from_buffer(self._map))
        self.argument: Any = self.address if FORM == "native" else self.words
        """What to pass to a kernel function. The block must outlive the call."""

    def clear(self, start: int = 0) -> None:
        """Zero the words from `start` on."""
        kept = start * self._width
        ctypes.memset(self.address + kept, 0, len(self.bytes) - kept)


def block_of(words: Sequence[int], size: Size = CLASSIC, room: int = 0) -> Block:
    """With `room` for that many words in all, if that is more."""
    block = Block(max(len(words), room), "the kernel", size)
    contents = array("q", words).tobytes() if size == CLASSIC else wide_bytes(words)
    block.bytes[: len(contents)] = contents
    return block
