"""The card for each move of a review. At a moment of the story, it tells that moment."""

from ..primitives import Memory, export, kernel
from ..rules.bitboard import has_several, occupied_in, playable_cells
from ..shape import CELLS
from .card import (
    BAD_NEWS,
    CAPTION,
    GOOD_NEWS,
    HEADING,
    IS_SLIP,
    NONE,
    ONWARD,
    ONWARD_MOVE,
    PLAIN,
    TONE,
    clear,
    say,
    say_with,
    title,
)
from .game import DISCS, HOW, KINDS, MOMENTS, MOVES, QUITTER, START, VIEWER, report_at, winner_of
from .lines import came_true, write_line
from .marks import landing, ring
from .phrases import FAULT_TITLE, LABEL_NAME, Say
from .report import (
    ALLOWED,
    BEST_MOVE,
    BEST_SCORE,
    BETTER,
    BLOCK,
    FAULT,
    FOUR,
    IDEA,
    IS_AT_FAULT,
    IS_FAULT,
    IS_OVERSIGHT,
    KEEPS,
    LABEL,
    LOSES,
    LOSES_SOONER,
    MOOD,
    NO_IDEA,
    POSITION,
    SCORE,
    TOO_DEEP,
    TOO_LATE,
    UNDER,
    VERDICT,
    WASTED,
    WINS,
    has,
)
from .showing import mark_after, mark_before, say_reason
from .story import (
    BEST_FOUND,
    EARLIER,
    END,
    ENDING,
    KEY,
    LESSON,
    MISSED_CHANCE,
    deciding_index,
    latest,
    loser_of,
    moment_at,
    solved_from,
)

# In the order of `story.MOMENT_KINDS`, and of `game.QUITS`.
MOMENT_NAMES = tuple(
    each.value
    for each in (
        Say.KEY_MOVE,
        Say.HOW_IT_ENDED,
        Say.STARTED_EARLIER,
        Say.STILL_TO_LEARN,
        Say.BEST_MOMENT,
        Say.MISSED_MOMENT,
        Say.THE_END,
    )
)
QUITTINGS = tuple(each.value for each in (Say.GAVE_UP, Say.OUT_OF_TIME, Say.TAKEN_OUT, Say.AWAY))


@kernel
def tone_of(report: Memory) -> int:
    if has(report, IS_AT_FAULT):
        return BAD_NEWS
    return GOOD_NEWS if report[LABEL] == BEST_MOVE else PLAIN


@kernel
def head(card: Memory, report: Memory, side: int) -> None:
    """A move with something good to say of it is not also told off."""
    if report[FAULT]:
        title(card, HEADING, FAULT_TITLE + report[FAULT], side)
    elif has(report, IS_AT_FAULT):
        title(card, HEADING, Say.HIDDEN_MISTAKE, side)
    elif report[LABEL] == LOSES_SOONER:
        title(card, HEADING, Say.IN_TROUBLE, side)
    else:
        title(card, HEADING, LABEL_NAME + report[LABEL], side)


@kernel
def say_how_it_stopped(card: Memory, game: Memory) -> None:
    """For a game that nobody won on the board."""
    quitter = game[QUITTER]
    if winner_of(game) != NONE:
        return
    if game[DISCS] == CELLS or quitter == NONE:
        say(card, Say.DRAWN if game[DISCS] == CELLS else Say.UNFINISHED, 0)
    elif game[HOW] == 0 and loser_of(game) == NONE and solved_from(game) < game[DISCS]:
        say(card, Say.GAVE_UP_EARLY, quitter)
    else:
        say(card, QUITTINGS[game[HOW]], quitter)


@kernel
def say_if_blameless(card: Memory, game: Memory, side: int) -> None:
    """Of both sides, for NONE."""
    first = game[START] + (0 if side == NONE else game[START] - side & 1)
    if first >= game[DISCS] or solved_from(game) > game[START]:
        return
    if latest(game, side, IS_AT_FAULT, game[DISCS]) != NONE:
        return
    if side == NONE:
        say(card, Say.NOBODY_ERRED, 0)
    elif game[START] and side == loser_of(game) and report_at(game, first)[BEST_SCORE] < 0:
        say(card, Say.LOST_BEFORE, side)
    else:
        say(card, Say.NO_MISTAKE, side)


@kernel
def tell_ending(card: Memory, game: Memory) -> None:
    """The board is the one on which the loser made their last move."""
    report, loser = report_at(game, game[DISCS] - 2), game[DISCS] & 1
    title(card, CAPTION, Say.WHY_LOST, loser)
    title(card, HEADING, Say.OUT_OF_MOVES if report[IDEA] == UNDER else Say.TWO_THREATS, loser)
    card[TONE] = BAD_NEWS
    say_reason(card, report)
    say_if_blameless(card, game, loser)
    if deciding_index(game) == NONE and solved_from(game) > game[START]:
        say(card, Say.CAUSE_NOT_KNOWN, loser)
    mark_before(card, report, True)


@kernel
def is_unmended(report: Memory) -> bool:
    """Whether a reason is too deep to leave a person with, and names no better move."""
    is_deep = report[MOOD] == ALLOWED or report[IDEA] == WASTED
    return is_deep and report[IDEA] != NO_IDEA and not has(report, IS_FAULT)


@kernel
def tell_move(card: Memory, game: Memory, index: int, kind: int) -> None:
    report, side = report_at(game, index), index & 1
    if kind in (LESSON, MISSED_CHANCE):
        title(card, CAPTION, MOMENT_NAMES[kind], side)
    else:
        title(card, CAPTION, Say.WHY_LOST if kind == KEY else Say.WHOSE_MOVE, side)
    if kind in (BEST_FOUND, EARLIER):
        title(card, HEADING, MOMENT_NAMES[kind], side)
    else:
        head(card, report, side)
    if kind == LESSON:
        say(card, Say.PLAYED_WELL, side)
    card[TONE] = GOOD_NEWS if kind == BEST_FOUND else tone_of(report)
    card[IS_SLIP] = 1 if has(report, IS_AT_FAULT) else 0
    say_reason(card, report)
    mark_after(card, report, game[VIEWER])
    write_line(card, game, index)

    if kind == KEY and came_true(game, index):
        say(card, Say.THAT_WON, 1 - side)
    elif kind == KEY and has(report, IS_OVERSIGHT) and winner_of(game) != NONE:
        say(card, Say.WENT_ON, 1 - side)
    elif kind in (KEY, EARLIER, LESSON) and is_unmended(report):
        say_with(card, Say.BETTER_WAS, side, report[BETTER], 0)
        ring(card, landing(occupied_in(report[POSITION]), report[BETTER]))
    elif kind == BEST_FOUND and report[IDEA] not in (FOUR, BLOCK):
        has_choice = has_several(playable_cells(occupied_in(report[POSITION])))
        if has_choice and not has_several(report[KEEPS]):
            say(card, Say.ONLY_WIN if report[SCORE] else Say.ONLY_SAVE, side)


@export
def move_card(game: Memory, index: int, card: Memory) -> int:
    """For the board after a move. From `start` on, that move and all later ones need reports."""
    place = moment_at(game, index)
    kind = NONE if place == NONE else game[KINDS + place]
    clear(card)
    if place == 0 or kind == END:
        say_how_it_stopped(card, game)
    if kind == ENDING:
        tell_ending(card, game)
    elif kind == END:
        title(card, HEADING, Say.THE_END, 0)
        if winner_of(game) != NONE:
            say_reason(card, report_at(game, index))
        say_if_blameless(card, game, game[VIEWER])
    elif index < game[START]:
        title(card, HEADING, Say.NOT_YET_THEIRS, 0)
    else:
        tell_move(card, game, index, kind)

    if game[MOMENTS] > (0 if place == NONE else 1):
        onward = (place + 1) % game[MOMENTS]
        card[ONWARD_MOVE] = game[MOVES + onward]
        title(card, ONWARD, MOMENT_NAMES[game[KINDS + onward]], card[ONWARD_MOVE] & 1)
    return 0


@export
def label_card(game: Memory, index: int, card: Memory) -> int:
    """For the list of moves: a move's label, and who was ahead after it."""
    report, side = report_at(game, index), index & 1
    clear(card)
    title(card, HEADING, LABEL_NAME + report[LABEL], side)
    card[TONE] = tone_of(report)
    if report[VERDICT] == TOO_DEEP:
        if report[LABEL] in (WINS, LOSES, TOO_LATE):
            say(card, Say.AHEAD, side if report[LABEL] == WINS else 1 - side)
    elif report[SCORE]:
        say(card, Say.AHEAD, side if report[SCORE] > 0 else 1 - side)
    else:
        say(card, Say.LEVEL, side)
    return 0
