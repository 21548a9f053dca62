"""What a hint says."""

from typing import NamedTuple

from ...kernel.coach.phrases import NUDGE, WHY, Say
from ...kernel.coach.report import REASONS
from ...locales import N_, Plural
from .voices import Voices, numbered


class HintWords(NamedTuple):
    nudge: str  # what to look for
    why: str  # what the move will do


HINTS = {
    "made four": HintWords(
        N_("You can win right now! Find the fourth hole."), N_("It makes four in a row!")
    ),
    "made block": HintWords(
        N_("{other} is about to make four. Where?"), N_("It blocks {other}’s four.")
    ),
    "made double": HintWords(
        N_("Look for one move that makes two threats at once."),
        N_("It makes two threats, and {other} can block only one."),
    ),
    "made stacked": HintWords(
        N_("Look for two threats, one on top of the other."),
        N_("When {other} blocks the lower hole, you will win on top."),
    ),
    "made forcing": HintWords(
        N_("Make a threat, then another. {other} will have to keep blocking."),
        N_("It starts threat after threat, until {other} cannot block."),
    ),
    "made prevent": HintWords(
        N_("{other} is one move from making two threats at once. Get in the way."),
        N_("It stops {other}’s double threat."),
    ),
    "made setup": HintWords(
        N_("Look for a quiet move that gets an attack ready."),
        N_("It gets an attack ready, and {other} cannot stop everything."),
    ),
    "made odd": HintWords(
        N_("You can win on an odd row, if you wait for the columns to fill."),
        N_("{other} will run out of safe moves, and open your winning hole."),
    ),
    "made even": HintWords(
        N_("You can win on an even row, if you wait for the columns to fill."),
        N_("{other} will run out of safe moves, and open your winning hole."),
    ),
    "made three": HintWords(
        N_("Make three in a line, with room for a fourth."),
        N_("It gives you a hole that would make four."),
    ),
    "made avoid": HintWords(
        N_("Careful! Do not play under a hole where {other} makes four."),
        N_("It keeps you out from under {other}’s winning hole."),
    ),
    "made centre": HintWords(
        N_("Which column is part of the most lines?"), N_("The middle is part of the most lines.")
    ),
    "made spoil": HintWords(
        N_("{other} has two in a line. Get in the way."),
        N_("It takes a hole where {other} could make three in a line."),
    ),
    "made room": HintWords(
        N_("Look for a line where you still have room for four."),
        N_("It is in a line that still has room for four."),
    ),
    "made none": HintWords(
        N_("Look for a move that gives {other} nothing."), N_("It is the best that is left.")
    ),
    "hopeless double": HintWords(
        N_("{other} has two ways to make four. You can block only one."),
        N_("Perhaps {other} will not see the other one."),
    ),
    "hopeless stacked": HintWords(
        N_("{other} has two threats, one on top of the other."),
        N_("Perhaps {other} will not see the other one."),
    ),
    "hopeless under": HintWords(
        N_("Every column lets {other} make four."), N_("Perhaps {other} will not see it.")
    ),
}

PHRASES = {
    Say.WIN_AHEAD: Voices(Plural("You can win in {count} move.", "You can win in {count} moves.")),
    Say.PLAY_COLUMN: Voices(N_("Play column {column}.")),
    Say.TRY_COLUMN: Voices(N_("This is too deep to be sure, but you could try column {column}.")),
    **numbered({name: Voices(each.nudge) for name, each in HINTS.items()}, NUDGE, REASONS),
    **numbered({name: Voices(each.why) for name, each in HINTS.items()}, WHY, REASONS),
}
