"""Everything that the coach says, for a ten-year-old, by the numbers of kernel/coach/phrases.py."""

from . import faults, hints, moves, story

# Apart, so that a game's page does not load the words of a review.
HINT_PHRASES = hints.PHRASES
REVIEW_PHRASES = moves.PHRASES | faults.PHRASES | story.PHRASES
PHRASES = HINT_PHRASES | REVIEW_PHRASES
