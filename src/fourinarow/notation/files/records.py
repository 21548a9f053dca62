"""What is asked of a file, and what it gives."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ...errors import GrammarError, NotationError
from ...kernel.sizes import CLASSIC, Size
from .. import read
from ..moves import Reading
from ..named_sizes import size_in

Format = Literal["text", "csv", "json", "jsonl"]
SAMPLE = 100
"""The lines that settle a file's shape, or on a pipe as many of them as arrive together."""


class Request(NamedTuple):
    """What the user has said about the input."""

    base: int = 1
    first: str | None = None
    column: str | None = None
    is_one_game: bool = False
    size: Size | None = None

    @property
    def usual_size(self) -> Size:
        """That of a position that names none."""
        return self.size or CLASSIC

    def objection(self, text: str) -> NotationError | None:
        try:
            read(text, self.base, self.first, self.size)
        except NotationError as error:
            return error
        return None

    def matches(self, text: str) -> bool:
        """Whether a text is written as a position, legal or not."""
        return not isinstance(self.objection(text), GrammarError)


class Record(NamedTuple):
    """The text of one position, or else what is wrong at that place."""

    place: str
    text: str
    problem: str = ""
    cells: Mapping[str, object] = {}
    prefix: str = ""  # which file, where there are several

    def read(self, request: Request) -> Reading:
        if self.problem:
            raise NotationError(self.problem)
        size = size_in(self.cells, request.size) if self.cells else request.size
        return read(self.text, request.base, request.first, size)


class PlainGames(NamedTuple):
    """Lines in a row that each have a run of digits: too many to make a record of each."""

    first_line: int
    runs: list[str]
    prefix: str = ""

    def record(self, index: int) -> Record:
        return Record(f"line {self.first_line + index}", self.runs[index], prefix=self.prefix)
