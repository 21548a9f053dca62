"""Run the kernel's searches so that a time limit, Ctrl-C or another thread can end them."""

import contextlib
import os
import queue
import threading
from collections.abc import Callable, Sequence

from ..errors import SearchStoppedError
from ..kernel.rules.scores import UNKNOWN
from ..kernel.sizes import CLASSIC, Size
from ..kernel.solver import table
from ..kernel.solver.workspace import HAS_COMPANY, NODE_LIMIT, NODES, STOP
from .book import opening_book
from .loader import FORM, INT, MEMORY
from .memory import Block, word_bytes
from .rules import whole_number
from .sized import Sized
from .workspaces import Workspaces, next_wait

Search = Callable[..., int]
"""A kernel function of a workspace, a table, a book and then integers."""

score_within = Sized("solver.answers", "score_within", MEMORY, MEMORY, MEMORY, INT, INT, INT)
best_columns = Sized("solver.answers", "best_columns", MEMORY, MEMORY, MEMORY, INT, INT)
solver_move = Sized("levels.foresight", "solver_move", MEMORY, MEMORY, MEMORY, INT, INT, INT)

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


def start_thread(job: Callable[..., None], *arguments: object) -> None:
    thread = threading.Thread(target=job, args=arguments, daemon=True)
    try:
        thread.start()
    except RuntimeError as error:
        raise MemoryError(f"no room for a thread to search on: {error}") from None


class Searcher:
    """One table, and a workspace for each thread that may search it.

    A question takes one workspace, or waits for one. If it proves hard it takes all that are idle.
    """

    def __init__(self, book: bool, threads: int, table_mb: int, size: Size = CLASSIC) -> None:
        """One that is made for any size but 7x6 serves all such sizes."""
        threads = in_range(threads, "the number of threads", MOST_THREADS)
        most = min(LARGEST_TABLE_MB, installed_megabytes())
        words = (in_range(table_mb, "the table size in MB", most) << 20) // word_bytes(size)
        self._table = Block(words, f"a table of {table_mb} MB", size)
        buckets = (words - table.HEADER_WORDS - table.CLAIM_WORDS) // table.BUCKET_WORDS
        self._table.words[0] = buckets
        self._book = opening_book() if book and size == CLASSIC else Block(1, size=size)
        self._workspaces = Workspaces(threads, size)
        self.stops = 0
        """Rises with each request to stop. A question of several searches watches it."""

    @property
    def nodes(self) -> int:
        return sum(block.words[NODES] for block in self._workspaces.blocks)

    def reset(self) -> None:
        self._workspaces.lend(self._clear)

    def _clear(self, borrower: object) -> None:
        blocks = self._workspaces.blocks
        for block in blocks:  # always in this order, so that two resets cannot block each other
            self._workspaces.take(borrower, [block], None)
        for block in [self._table, *blocks]:
            block.clear(start=1)  # Word 0 is the number of buckets.

    def stop(self) -> None:
        self.stops += 1
        for block in self._workspaces.blocks:
            block.words[STOP] = 1

    def run(self, stops: int, deadline: float | None, search: Search, *words: object) -> int:
        """`stops` is what `self.stops` was when the question was asked."""
        answer = self._workspaces.lend(self._answer, stops, deadline, search, words)
        if answer != UNKNOWN:
            return answer
        if stops != self.stops:
            raise SearchStoppedError("the search was stopped")
        raise TimeoutError("the search ran out of time")

    def run_within(self, nodes: int, deadline: float | None, search: Search, *words: object) -> int:
        """On this thread, which nothing interrupts. UNKNOWN if so many nodes are too few."""

        def job(borrower: object) -> int:
            block = self._workspaces.take(borrower, self._workspaces.blocks, deadline)
            own = block.words
            own[STOP], own[HAS_COMPANY], own[NODE_LIMIT] = 0, 0, own[NODES] + nodes
            return search(block.argument, self._table.argument, self._book.argument, *words)

        if not next_wait(deadline):
            raise TimeoutError("the search ran out of time")
        return self._workspaces.lend(job)

    def _answer(
        self,
        borrower: object,
        stops: int,
        deadline: float | None,
        search: Search,
        words: Sequence[object],
    ) -> int:
        block = self._workspaces.take(borrower, self._workspaces.blocks, deadline)
        own = block.words
        own[STOP], own[HAS_COMPANY], own[NODE_LIMIT] = 0, 0, own[NODES] + FIRST_SLICE
        if stops != self.stops:
            return UNKNOWN
        question = self._table.argument, self._book.argument, *words
        answer = search(block.argument, *question)
        if answer != UNKNOWN:
            return answer
        return self._answer_on_threads(borrower, stops, deadline, search, question)

    def _answer_on_threads(
        self,
        borrower: object,
        stops: int,
        deadline: float | None,
        search: Search,
        question: Sequence[object],
    ) -> int:
        """Every thread takes the whole question, and the first answer stands."""
        answers: queue.SimpleQueue[int] = queue.SimpleQueue()

        def work(block: Block) -> None:
            answer = UNKNOWN
            try:
                answer = search(block.argument, *question)
            finally:
                answers.put(answer)

        team = self._workspaces.take_idle(borrower)
        for block in team:
            block.words[STOP], block.words[NODE_LIMIT] = 0, NO_LIMIT
            block.words[HAS_COMPANY] = len(team) > 1
        if stops != self.stops:
            return UNKNOWN
        for block in team:
            start_thread(self._workspaces.work_in, borrower, block, work)
        while seconds := next_wait(deadline):
            with contextlib.suppress(queue.Empty):
                return answers.get(timeout=seconds)
        return UNKNOWN
