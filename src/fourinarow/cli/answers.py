"""The lines that `solve` prints."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from ..engine.blocks import NO_SCORE, positions_after, scores_in_slices
from ..engine.rules import ILLEGAL, rules_for
from ..engine.searcher import Searcher
from ..errors import NotationError
from ..kernel.sizes import CLASSIC, Size
from ..notation.files.records import PlainGames, Record, Request

FULL_COLUMN = -1000  # as Pascal Pons's solver prints it
FROM_ONE = str.maketrans("012345678", "123456789")

SearcherFor = Callable[[Size], tuple[Searcher, int]]
"""Gives a size's searcher, and its `stops` as `Searcher.run` takes them."""


class Answer(NamedTuple):
    """Lines for standard output, or else one for standard error."""

    text: str
    problem: str = ""
    lines: int = 1


class Question(NamedTuple):
    """What to find out about each position, and how to print it."""

    request: Request
    all_columns: bool
    weak: bool
    as_json: bool

    def template(self, size: Size) -> str:
        blanks = ["%s"] * (size.columns if self.all_columns else 1)
        if not self.as_json:
            return f"%s {' '.join(blanks)}\n"
        scores = f'"scores": [{", ".join(blanks)}]' if self.all_columns else '"score": %s'
        named = "" if size == CLASSIC else f', "size": "{size}"'
        return f'{{"moves": "%s", {scores}{named}}}\n'

    def scored(
        self, searcher_for: SearcherFor, size: Size, games: list[str], positions: list[int]
    ) -> Iterator[Answer]:
        each, sign = (size.columns, -1) if self.all_columns else (1, 1)
        best, template = rules_for(size).best, self.template(size)
        words = {score: str(sign * score) for score in range(-best, best + 1)}
        words[NO_SCORE] = "null" if self.as_json else str(FULL_COLUMN)
        done, limit = 0, 1 if self.weak else best
        searcher, stops = searcher_for(size)
        for scores in scores_in_slices(searcher, stops, positions, self.all_columns, limit, size):
            count = len(scores) // each
            values = [""] * (count + len(scores))
            values[:: each + 1] = games[done : done + count]
            for at in range(each):
                values[at + 1 :: each + 1] = map(words.__getitem__, scores[at::each])
            yield Answer(template * count % tuple(values), lines=count)
            done += count

    def answers(self, searcher_for: SearcherFor, item: Record | PlainGames) -> Iterator[Answer]:
        if isinstance(item, Record):
            yield from self.answer_record(searcher_for, item)
            return
        games, at, size = item.runs, 0, self.request.usual_size
        if self.request.base == 0:
            games = "\n".join(games).translate(FROM_ONE).split("\n")
        for are_sound, group in groupby(
            positions_after(item.runs, self.request.base, size), ILLEGAL.__ne__
        ):
            positions = list(group)
            start, at = at, at + len(positions)
            if are_sound:
                yield from self.scored(searcher_for, size, games[start:at], positions)
            else:  # The general reader says what is wrong.
                for record in map(item.record, range(start, at)):
                    yield from self.answer_record(searcher_for, record)

    def answer_record(self, searcher_for: SearcherFor, record: Record) -> Iterator[Answer]:
        try:
            columns, position, legal, size = record.read(self.request)[:4]
            if not legal:
                ending = f"the game ended with move {len(columns)}"
                raise NotationError(f"{ending}, so there is nothing to solve")
        except NotationError as error:
            return iter([Answer("", f"{record.prefix}{record.place}: {error}")])
        moves = "".join([str(column + 1) for column in columns])
        return self.scored(searcher_for, size, [moves], [position])
