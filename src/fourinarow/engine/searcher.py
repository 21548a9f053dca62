"""Run the kernel's searches so that a time limit, Ctrl-C or another thread can end them."""

import contextlib
import os
import queue
import threading
import time
from collections.abc import Callable, Sequence

from ..errors import SearchStoppedError
from ..kernel import table, workspace
from ..kernel.scores import UNKNOWN
from ..kernel.workspace import HAS_COMPANY, NODE_LIMIT, NODES, STOP
from .book import opening_book
from .loader import FORM, INT, MEMORY, bind
from .memory import WORD_BYTES, Block
from .rules import whole_number

Search = Callable[..., int]
"""A kernel function of a workspace, a table, a book and then integers."""

score_within = bind("solver", "score_within", MEMORY, MEMORY, MEMORY, INT, INT, INT)
best_columns = bind("solver", "best_columns", MEMORY, MEMORY, MEMORY, INT, INT)
solver_move = bind("foresight", "solver_move", MEMORY, MEMORY, MEMORY, INT, INT, INT)

# Most searches end within this many nodes, some 10 ms, and so never pay for a thread.
FIRST_SLICE = 200_000 if FORM == "native" else 500
NO_LIMIT = 2**62
MOST_THREADS = 256
LARGEST_TABLE_MB = 32_768  # the table's hash has 31 bits


def installed_megabytes() -> int:
    try:
        return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") >> 20
    except (AttributeError, ValueError, OSError):
        return LARGEST_TABLE_MB


def in_range(value: int, what: str, most: int) -> int:
    if not 1 <= whole_number(value, what) <= most:
        raise ValueError(f"{what} must be from 1 to {most} on this machine, not {value}")
    return int(value)


def seconds_until(deadline: float) -> float:
    return max(0, deadline - time.monotonic())


class Searcher:
    """One table, and a workspace for each thread that may search it.

    A question takes one workspace, or waits for one. If it proves hard it takes all that are idle.
    """

    def __init__(self, book: bool, threads: int, table_mb: int) -> None:
        threads = in_range(threads, "the number of threads", MOST_THREADS)
        most = min(LARGEST_TABLE_MB, installed_megabytes())
        words = (in_range(table_mb, "the table size in MB", most) << 20) // WORD_BYTES
        self._buckets = (words - table.HEADER_WORDS - table.CLAIM_WORDS) // table.BUCKET_WORDS
        try:
            self._table = Block(words)
        except OSError as error:
            raise MemoryError(f"no room for a table of {table_mb} MB: {error.strerror}") from None
        self._book = opening_book() if book else Block(1)
        self._workspaces = [Block(workspace.WORKSPACE_WORDS) for _ in range(threads)]
        self._write_headers()
        # So that the first reset brings the table's pages in, rather than the search after it.
        self._table.words[table.IN_USE] = 1

        self._idle: queue.SimpleQueue[Block] = queue.SimpleQueue()
        self._release(self._workspaces)
        self._resetting = threading.Lock()
        self.stops = 0
        """Rises with each request to stop. A question of several searches watches it."""

    def _write_headers(self) -> None:
        self._table.words[0] = self._buckets
        for block in self._workspaces:
            block.words[0] = workspace.OWN_BUCKETS

    @property
    def nodes(self) -> int:
        return sum(block.words[NODES] for block in self._workspaces)

    def _release(self, blocks: list[Block]) -> None:
        for block in blocks:
            self._idle.put(block)

    def reset(self) -> None:
        taken: list[Block] = []
        with self._resetting:
            try:
                taken.extend(self._idle.get() for _ in self._workspaces)
                in_use = [self._table] if self._table.words[table.IN_USE] else []
                for block in in_use + taken:
                    block.clear()
            finally:
                self._write_headers()
                self._release(taken)

    def stop(self) -> None:
        self.stops += 1
        for block in self._workspaces:
            block.words[STOP] = 1

    def run(self, stops: int, deadline: float | None, search: Search, *words: object) -> int:
        """`stops` is what `self.stops` was when the question was asked."""
        try:
            block = self._idle.get(timeout=deadline and seconds_until(deadline))
        except queue.Empty:
            raise TimeoutError("the solver was busy until the time ran out") from None
        try:
            own = block.words
            own[STOP], own[NODE_LIMIT] = 0, own[NODES] + FIRST_SLICE
            if stops == self.stops:
                answer = search(block.argument, self._table.argument, self._book.argument, *words)
                if answer == UNKNOWN:
                    answer = self._run_on_threads(block, stops, deadline, search, words)
                if answer != UNKNOWN:
                    return answer
        finally:
            self._idle.put(block)
        if stops != self.stops:
            raise SearchStoppedError("the search was stopped")
        raise TimeoutError("the search ran out of time")

    def _run_on_threads(
        self,
        own: Block,
        stops: int,
        deadline: float | None,
        search: Search,
        words: Sequence[object],
    ) -> int:
        """Every thread takes the whole question, and the first answer stands."""
        answers = [UNKNOWN]
        finished = threading.Event()

        def work(block: Block) -> None:
            try:
                shared = self._table.argument, self._book.argument
                answers.append(search(block.argument, *shared, *words))
            finally:
                finished.set()

        team, threads = [own], []
        try:
            with contextlib.suppress(queue.Empty):
                while True:
                    team.append(self._idle.get_nowait())
            for block in team:
                block.words[STOP], block.words[NODE_LIMIT] = 0, NO_LIMIT
                block.words[HAS_COMPANY] = len(team) > 1
                threads.append(threading.Thread(target=work, args=[block], daemon=True))
            if stops == self.stops:
                for thread in threads:
                    thread.start()
                finished.wait(deadline and seconds_until(deadline))
        finally:
            for block in team:
                block.words[STOP] = 1
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join()
            self._release(team[1:])
        return max(answers)
