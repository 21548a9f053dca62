"""Run tasks on several threads, each with its own copies of the contestants."""

import queue
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from typing import Self, TypeVar

from ...ordered_map import ordered_map
from .contestants import Contestant, Forfeit, contestant

Item = TypeVar("Item")
Answer = TypeVar("Answer")


class Lineups:
    """One lineup of the named contestants for each job. Leaving the context ends them all."""

    def __init__(self, names: Sequence[str], seconds: float, jobs: int) -> None:
        self._all = [[contestant(name, seconds) for name in names] for _ in range(jobs)]
        self._idle: queue.SimpleQueue[list[Contestant]] = queue.SimpleQueue()
        self.is_closed = False
        for lineup in self._all:
            self._idle.put(lineup)

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.callback(self._close)  # once more at the end, for any that a last task restarted
            self._executor = stack.enter_context(ThreadPoolExecutor(len(self._all)))
            stack.callback(self._close)
            for each in self._all[0]:
                try:
                    each.begin(0)
                except Forfeit as forfeit:
                    raise ValueError(f"{each.name} did not load, as it {forfeit}") from None
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def _close(self) -> None:
        self.is_closed = True
        for lineup in self._all:
            for each in lineup:
                each.close()

    def map(
        self, task: Callable[[list[Contestant], Item], Answer], items: Iterable[Item]
    ) -> Iterator[Answer]:
        """The answers in order. A task has its lineup to itself."""

        def run(item: Item) -> Answer:
            lineup = self._idle.get()
            try:
                return task(lineup, item)
            finally:
                self._idle.put(lineup)

        return self._stack.enter_context(closing(ordered_map(run, items, self._executor)))
