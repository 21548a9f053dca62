"""The lines that `solve` prints."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ..engine.blocks import NO_SCORE, positions_after, scores_in_slices
from ..engine.rules import COLUMNS, ILLEGAL
from ..engine.searcher import Searcher
from ..errors import NotationError
from ..kernel.shape import BEST
from ..notation.files.records import PlainGames, Record, Request

FULL_COLUMN = -1000  # as Pascal Pons's solver prints it
FROM_ONE = str.maketrans("0123456", "1234567")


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

    @property
    def template(self) -> str:
        if not self.as_json:
            return "%s" + " %s" * (COLUMNS if self.all_columns else 1) + "\n"
        scores = f'"scores": [{", ".join(["%s"] * COLUMNS)}]' if self.all_columns else '"score": %s'
        return f'{{"moves": "%s", {scores}}}\n'

    def scored(
        self, searcher: Searcher, stops: int, games: list[str], positions: list[int]
    ) -> Iterator[Answer]:
        each, sign = (COLUMNS, -1) if self.all_columns else (1, 1)
        words = {score: str(sign * score) for score in range(-BEST, BEST + 1)}
        words[NO_SCORE] = "null" if self.as_json else str(FULL_COLUMN)
        done, limit = 0, 1 if self.weak else BEST
        for scores in scores_in_slices(searcher, stops, positions, self.all_columns, limit):
            count = len(scores) // each
            values = [""] * (count + len(scores))
            values[:: each + 1] = games[done : done + count]
            for at in range(each):
                values[at + 1 :: each + 1] = map(words.__getitem__, scores[at::each])
            yield Answer(self.template * count % tuple(values), lines=count)
            done += count

    def answers(
        self, searcher: Searcher, stops: int, item: Record | PlainGames
    ) -> Iterator[Answer]:
        """`stops` is as `Searcher.run` takes it."""
        if isinstance(item, Record):
            yield from self.answer_record(searcher, stops, item)
            return
        games, at = item.runs, 0
        if self.request.base == 0:
            games = "\n".join(games).translate(FROM_ONE).split("\n")
        for are_sound, group in groupby(
            positions_after(item.runs, self.request.base), ILLEGAL.__ne__
        ):
            positions = list(group)
            start, at = at, at + len(positions)
            if are_sound:
                yield from self.scored(searcher, stops, games[start:at], positions)
            else:  # The general reader says what is wrong.
                for record in map(item.record, range(start, at)):
                    yield from self.answer_record(searcher, stops, record)

    def answer_record(self, searcher: Searcher, stops: int, record: Record) -> Iterator[Answer]:
        try:
            columns, position, legal = record.read(self.request)[:3]
            if not legal:
                ending = f"the game ended with move {len(columns)}"
                raise NotationError(f"{ending}, so there is nothing to solve")
        except NotationError as error:
            return iter([Answer("", f"{record.prefix}{record.place}: {error}")])
        moves = "".join([str(column + 1) for column in columns])
        return self.scored(searcher, stops, [moves], [position])
