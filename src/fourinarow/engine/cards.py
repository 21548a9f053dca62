"""The kernel's cards as Python values. See kernel/coach/card.py."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..kernel.coach import card, game
from ..kernel.coach.card import NONE
from ..kernel.coach.report import REPORT_WORDS
from ..kernel.coach.story import MOMENT_KINDS
from ..kernel.sizes import CLASSIC, Size
from .coach import Report
from .loader import INT, MEMORY
from .memory import Block, block_of
from .rules import BoardRules, Cell, rules_for
from .sized import Sized

_hint_card = Sized("coach.hints", "hint_card", MEMORY, INT, MEMORY)
_task_card = Sized("coach.retry", "task_card", MEMORY, INT, MEMORY)
_try_card = Sized("coach.retry", "try_card", MEMORY, MEMORY, MEMORY)
_move_card = Sized("coach.telling", "move_card", MEMORY, INT, MEMORY)
_label_card = Sized("coach.telling", "label_card", MEMORY, INT, MEMORY)
_step_card = Sized("coach.lines", "step_card", MEMORY, INT, INT, MEMORY)
_tell_story = Sized("coach.story", "tell_story", MEMORY)
_deciding_index = Sized("coach.story", "deciding_index", MEMORY)


class Remark(NamedTuple):
    phrase: int
    side: int
    column: int
    number: int


class Card(NamedTuple):
    caption: Remark | None
    heading: Remark | None
    onward: Remark | None
    text: tuple[Remark, ...]
    tone: str
    play: frozenset[Cell]
    danger: frozenset[Cell]
    outlines: frozenset[tuple[Cell, Cell]]
    """The first and last cell of each."""
    is_slip: bool
    is_done: bool
    is_real: bool
    onward_move: int | None
    line: tuple[int, ...]


def outlines_in(words: Sequence[int], rules: BoardRules) -> Iterator[tuple[Cell, Cell]]:
    directions = 1, rules.across, rules.across + 1, rules.across - 1  # as the kernel orders them
    for step, links in zip(directions, words[card.LINKS : card.CAPTION], strict=True):
        firsts, lasts = links & ~(links << step), links << step & ~links
        while firsts:
            first = last = firsts & -firsts
            while not last & lasts:
                last <<= step
            firsts ^= first
            yield min(rules.cells(first)), min(rules.cells(last))


def card_in(words: Sequence[int], rules: BoardRules) -> Card:
    starts = range(card.CAPTION, card.CARD_LINE, card.REMARK_WORDS)
    caption, heading, onward, *text = (
        Remark(*words[at : at + card.REMARK_WORDS]) if words[at] else None for at in starts
    )
    return Card(
        caption=caption,
        heading=heading,
        onward=onward,
        text=tuple(filter(None, text)),
        tone=card.TONES[words[card.TONE]],
        play=rules.cells(words[card.PLAY]),
        danger=rules.cells(words[card.DANGER]),
        outlines=frozenset(outlines_in(words, rules)),
        is_slip=bool(words[card.IS_SLIP]),
        is_done=bool(words[card.IS_DONE]),
        is_real=bool(words[card.IS_REAL]),
        onward_move=None if words[card.ONWARD_MOVE] == NONE else words[card.ONWARD_MOVE],
        line=tuple(words[card.CARD_LINE : card.CARD_LINE + words[card.LINE_LENGTH]]),
    )


def fill(function: Callable[..., int], *given: Block | int, size: Size = CLASSIC) -> Card:
    block = Block(card.CARD_WORDS, size=size)
    function(*(each if isinstance(each, int) else each.argument for each in (*given, block)))
    return card_in(list(block.words), rules_for(size))


def card_about(function: Sized, reports: Sequence[Report], *rest: int) -> Card:
    size = reports[0].size
    return fill(function[size], *(block_of(each.words, size) for each in reports), *rest, size=size)


def hint_card(report: Report, is_answer: bool) -> Card:
    return card_about(_hint_card, [report], is_answer)


def task_card(played: Report, hints: int) -> Card:
    return card_about(_task_card, [played], hints)


def try_card(played: Report, tried: Report) -> Card:
    return card_about(_try_card, [played, tried])


class Reviewed:
    """A game with a report on each move after the first `start`. A side is 0 or 1."""

    def __init__(
        self,
        reports: Sequence[Report],
        start: int = 0,
        viewer: int = NONE,
        quitter: int = NONE,
        how: str = game.QUITS[0],
    ) -> None:
        self._start, self._discs = start, start + len(reports)
        self._size = reports[0].size if reports else CLASSIC
        facts = [self._discs, start, viewer, quitter, game.QUITS.index(how)]
        gap = [0] * (game.REPORTS - len(facts) + start * REPORT_WORDS)
        words = [*facts, *gap, *(word for each in reports for word in each.words)]
        self._block = block_of(words, self._size)

    def tell_story(self) -> dict[int, str]:
        """The kind of each moment, by its move, in order. Their cards tell them from now on."""
        _tell_story[self._size](self._block.argument)
        words = self._block.words
        places = range(words[game.MOMENTS])
        return {words[game.MOVES + at]: MOMENT_KINDS[words[game.KINDS + at]] for at in places}

    @property
    def deciding(self) -> int | None:
        index = _deciding_index[self._size](self._block.argument)
        return None if index == NONE else index

    def move_card(self, index: int) -> Card:
        return self._fill(_move_card, range(self._discs).index(index))

    def label_card(self, index: int) -> Card:
        return self._fill(_label_card, self._reported(index))

    def step_card(self, index: int, steps: int) -> Card:
        return self._fill(_step_card, self._reported(index), steps)

    def _fill(self, function: Sized, *rest: int) -> Card:
        return fill(function[self._size], self._block, *rest, size=self._size)

    def _reported(self, index: int) -> int:
        if not self._start <= index < self._discs:
            raise ValueError("there is no report on that move")
        return index
