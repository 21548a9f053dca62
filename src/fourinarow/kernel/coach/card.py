"""A card: all that the coach says and marks on one board, as the words of a caller's block.

A *remark* is four words: a phrase (see `phrases`), the side that it is about, a column and a count.
Whoever shows a card only looks its phrases up, and draws its marks.
"""

from ..primitives import Memory, kernel
from ..rules.bitboard import DIRECTIONS
from ..sizes import MOST_CELLS

NONE = -1  # no side, and no move

FIELDS = (
    "tone",
    "play",  # playable cells that are good to play in
    "danger",  # cells that would win the game for the reader's opponent
    "is_slip",  # whether the last disc is a fault that can be tried again
    "is_done",  # whether a try has done what was asked
    "is_real",  # whether the line is what was really played
    "onward_move",  # the index of the story's next moment, or NONE
    "length",  # of the line
)
TONE, PLAY, DANGER, IS_SLIP, IS_DONE, IS_REAL, ONWARD_MOVE, LINE_LENGTH = range(len(FIELDS))

TONES = ("", "good", "bad")
PLAIN, GOOD_NEWS, BAD_NEWS = range(3)

# For each direction, the cells from which an outline goes on to the next.
LINKS = len(FIELDS)

REMARK_WORDS, MOST_SENTENCES = 4, 4
# Three titles, of which the last names the story's next moment, and then the sentences.
CAPTION, HEADING, ONWARD, TEXT = (LINKS + len(DIRECTIONS) + at * REMARK_WORDS for at in range(4))

# The columns that "Show me" plays, from the position before the card's move.
CARD_LINE = TEXT + MOST_SENTENCES * REMARK_WORDS
CARD_WORDS = CARD_LINE + MOST_CELLS


@kernel
def clear(card: Memory) -> None:
    for index in range(CARD_WORDS):
        card[index] = 0
    card[ONWARD_MOVE] = NONE


@kernel
def title(card: Memory, which: int, phrase: int, side: int) -> None:
    card[which], card[which + 1] = phrase, side


@kernel
def say_with(card: Memory, phrase: int, side: int, column: int, count: int) -> None:
    """Add a sentence to the text."""
    at = TEXT
    while card[at] and at < CARD_LINE - REMARK_WORDS:
        at += REMARK_WORDS
    card[at], card[at + 1], card[at + 2], card[at + 3] = phrase, side, column, count


@kernel
def say(card: Memory, phrase: int, side: int) -> None:
    say_with(card, phrase, side, 0, 0)
