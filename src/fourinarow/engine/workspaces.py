"""Lend workspaces to questions, so that neither Ctrl-C nor a fork can lose one."""

import contextlib
import os
import queue
import threading
import time
import weakref
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from ..kernel.sizes import CLASSIC, Size
from ..kernel.solver.workspace import STOP, WORKSPACE_WORDS
from .memory import Block

T = TypeVar("T")

LONGEST_WAIT = 0.05
"""In seconds. On Windows, Ctrl-C is noticed only between one wait and the next."""


def next_wait(deadline: float | None) -> float:
    """How long to wait now, or 0 once the deadline has passed."""
    if deadline is None:
        return LONGEST_WAIT
    return min(max(0, deadline - time.monotonic()), LONGEST_WAIT)


class Workspaces:
    """KeyboardInterrupt can come between any two calls. So taking a workspace and noting who has
    it are one call, and giving it back is safe to repeat.
    """

    def __init__(self, count: int, size: Size = CLASSIC) -> None:
        self.blocks = [Block(WORKSPACE_WORDS, size=size) for _ in range(count)]
        self.free_all()
        _everyone.add(self)

    def free_all(self) -> None:
        """Only for a process in which no thread is searching."""
        self._borrowers: dict[Block, object] = {}
        self._in_use = {block: threading.Lock() for block in self.blocks}
        self._returns: queue.SimpleQueue[None] = queue.SimpleQueue()

    def lend(self, job: Callable[..., T], *arguments: Any) -> T:
        """Call `job(borrower, *arguments)`, and then take back all that it borrowed."""
        borrower = object()
        try:
            answer = job(borrower, *arguments)
            self._take_back(borrower)
        except BaseException:
            self._take_back(borrower)
            raise
        return answer

    def take(self, borrower: object, among: Sequence[Block], deadline: float | None) -> Block:
        """Wait for any one of some workspaces."""
        while True:
            for block in among:
                if self._borrowers.setdefault(block, borrower) is borrower:
                    return block
            if not (seconds := next_wait(deadline)):
                raise TimeoutError("the solver was busy until the time ran out")
            with contextlib.suppress(queue.Empty):
                self._returns.get(timeout=seconds)

    def take_idle(self, borrower: object) -> list[Block]:
        """The borrower's own workspaces, and all that are idle."""
        borrow = self._borrowers.setdefault
        return [block for block in self.blocks if borrow(block, borrower) is borrower]

    def work_in(self, borrower: object, block: Block, job: Callable[[Block], None]) -> None:
        """For a borrower's other threads, which may start after it has given up."""
        with self._in_use[block]:
            if self._borrowers.get(block) is borrower:
                job(block)

    def _take_back(self, borrower: object) -> None:
        for block, owner in self._borrowers.copy().items():
            if owner is borrower:
                block.words[STOP] = 1
                with self._in_use[block]:
                    del self._borrowers[block]
                if self._returns.qsize() < len(self.blocks):
                    self._returns.put(None)


_everyone: weakref.WeakSet[Workspaces] = weakref.WeakSet()


def free_after_fork() -> None:
    """The child has none of the threads that were searching. Their tables hold only true bounds."""
    for workspaces in _everyone:
        workspaces.free_all()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=free_after_fork)
