"""Memory for the kernel."""

import contextlib
import ctypes
import mmap
from array import array
from collections.abc import Sequence

from .loader import FORM

WORD_BYTES = 8
HUGE_PAGE = 2 << 20


class Block:
    """Zeroed words that the system provides only as they are touched."""

    def __init__(self, words: int, purpose: str = "the solver") -> None:
        size = words * WORD_BYTES
        try:
            if hasattr(mmap, "MAP_PRIVATE"):
                self._map = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
            else:
                self._map = mmap.mmap(-1, size)
        except OSError as error:
            raise MemoryError(f"no room for {purpose}: {error.strerror}") from None
        if size >= HUGE_PAGE:
            # Random look-ups in ordinary pages spend much of their time finding the page.
            with contextlib.suppress(AttributeError, OSError):
                self._map.madvise(mmap.MADV_HUGEPAGE)
        self.bytes = memoryview(self._map)
        self.words = self.bytes.cast("q")
        self._address = ctypes.addressof(ctypes.c_char.from_buffer(self._map))
        self.argument = self._address if FORM == "native" else self.words
        """What to pass to a kernel function. The block must outlive the call."""

    def clear(self, start: int = 0) -> None:
        """Zero the words from `start` on."""
        kept = start * WORD_BYTES
        ctypes.memset(self._address + kept, 0, len(self.bytes) - kept)


def block_of(words: Sequence[int]) -> Block:
    block = Block(len(words), "the coach")
    block.words[:] = array("q", words)
    return block
