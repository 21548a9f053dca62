"""The kernel's puzzles and their cards, as Python values. See kernel/coach/puzzle.py."""

from typing import NamedTuple

from ..kernel.coach.puzzle import FIELDS, GOALS, SOURCES, THEMES
from ..kernel.coach.report import REPORT_WORDS
from .cards import Card, fill
from .coach import Report, report_in
from .loader import INT, MEMORY, bind
from .memory import Block, block_of
from .rules import CLASSIC_RULES
from .searcher import Search, Searcher

_SEARCH = (MEMORY, MEMORY, MEMORY, INT)
_puzzle_at = bind("coach.puzzle", "puzzle_at", *_SEARCH, MEMORY)
_judge_try = bind("coach.puzzle", "judge_try", *_SEARCH, INT, INT, INT, MEMORY)
_hint = bind("coach.puzzle", "puzzle_hint", *_SEARCH, INT, MEMORY)
_card = bind("coach.puzzle_cards", "puzzle_card", MEMORY, INT, MEMORY)
_try_card = bind("coach.puzzle_cards", "puzzle_try_card", MEMORY, MEMORY, MEMORY)
_hint_card = bind("coach.puzzle_cards", "puzzle_hint_card", MEMORY, MEMORY, INT, MEMORY)


def search(searcher: Searcher, function: Search, position: int, *rest: int) -> Block:
    if not CLASSIC_RULES.legal_columns(position):
        raise ValueError("a finished game is no puzzle")
    block = Block(REPORT_WORDS)
    searcher.run(searcher.stops, None, function, position, *rest, block.argument)
    return block


class Posed(NamedTuple):
    """A puzzle as it stands. A searcher for it must have one thread."""

    position: int
    goal: str
    length: int
    idea: str = THEMES[0]
    source: str = SOURCES[0]

    def _block(self) -> Block:
        kinds = THEMES.index(self.idea), SOURCES.index(self.source)
        return block_of([GOALS.index(self.goal), self.length, *kinds])

    def card(self) -> Card:
        return fill(_card, self._block(), self.position)

    def try_card(self, searcher: Searcher, column: int) -> Card:
        if not CLASSIC_RULES.play(self.position, column):
            raise ValueError("there is no such move to try")
        question = column, GOALS.index(self.goal), self.length
        tried = search(searcher, _judge_try, self.position, *question)
        return fill(_try_card, self._block(), tried)

    def hint(self, searcher: Searcher) -> Report:
        return report_in(search(searcher, _hint, self.position, THEMES.index(self.idea)).words)

    def hint_card(self, report: Report, is_answer: bool) -> Card:
        return fill(_hint_card, self._block(), block_of(report.words), is_answer)


def puzzle_at(searcher: Searcher, position: int) -> Posed | None:
    goal, length, theme, _ = search(searcher, _puzzle_at, position).words[: len(FIELDS)]
    return Posed(position, GOALS[goal], length, THEMES[theme]) if goal else None
