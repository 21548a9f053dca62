"""Have the kernel read, solve and print many lines in one call."""

from collections.abc import Iterator
from typing import NamedTuple

from ..kernel.rules.scores import BEST
from ..kernel.solver import blocks as lines
from .loader import INT, MEMORY, bind
from .memory import WORD_BYTES, Block
from .searcher import Searcher, score_within

answer_lines = bind("solver.blocks", "answer_lines", MEMORY, MEMORY, MEMORY, MEMORY, MEMORY, INT)


class Layout(NamedTuple):
    """The ASCII around a game's moves and scores."""

    opening: str
    after_moves: str
    between_scores: str
    full_column: str
    closing: str


class Answered(NamedTuple):
    text: str
    lines: int


class Refused(NamedTuple):
    """A line that is not an unfinished game, and its place among the lines, from 0."""

    text: str
    offset: int


class LineSolver:
    """Any number of threads may use it, until its searcher is stopped."""

    def __init__(
        self, searcher: Searcher, layout: Layout, base: int, by_column: bool, weak: bool
    ) -> None:
        if max(map(len, layout)) >= lines.PHRASE_BYTES:
            raise ValueError(f"a phrase must be under {lines.PHRASE_BYTES} characters: {layout}")
        self._searcher, self._stops = searcher, searcher.stops
        self._phrases = "".join(each.ljust(lines.PHRASE_BYTES, "\0") for each in layout)
        self._base, self._by_column, self._limit = base, by_column, 1 if weak else BEST

    def _new_job(self) -> Block:
        job = Block(lines.JOB_BYTES // WORD_BYTES)
        job.words[lines.FIRST_DIGIT] = lines.ZERO + self._base
        job.words[lines.BY_COLUMN], job.words[lines.LIMIT] = self._by_column, self._limit
        job.bytes[lines.PHRASES : lines.OUTPUT] = self._phrases.encode("ascii")
        return job

    def answers(self, text: str) -> Iterator[Answered | Refused]:
        """Each line's game is the digits before its first white space.

        The kernel comes back after a slice of search, so no answer waits for a hard line after it.
        """
        data, job, done = (text.removesuffix("\n") + "\n").encode(), self._new_job(), 0
        words, run = job.words, self._searcher.run
        while words[lines.READ] < len(data):
            ending = run(self._stops, None, answer_lines, job.argument, data, len(data))
            if count := words[lines.ANSWERED]:
                output = job.bytes[lines.OUTPUT : lines.OUTPUT + words[lines.WRITTEN]]
                yield Answered(str(output, "ascii"), count)
                done += count
            if ending == lines.GAVE_UP:
                asked = words[lines.UNSOLVED], -self._limit, self._limit
                score = run(self._stops, None, score_within, *asked)
                words[lines.SCORES + words[lines.FOUND]] = score
                words[lines.FOUND] += 1
            elif ending == lines.REFUSED:
                end = data.index(b"\n", words[lines.READ])
                yield Refused(data[words[lines.READ] : end].decode(), done)
                words[lines.READ] = end + 1
                done += 1
