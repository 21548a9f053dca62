"""Everything that the coach says about one move, for a ten-year-old.

{mover} plays {column}, against {other}. {idea_column} is where the idea is played, and {better} is
one column that would have been better.
"""

from typing import NamedTuple

from ..locales import N_, Message, Plural


class Voices(NamedTuple):
    """One remark, for each person who may be reading it."""

    named: str
    mover: str = ""  # to whoever made the move, if that differs
    other: str = ""  # to their opponent, if that differs


REASONS = {
    "made four": Voices(N_("{mover} made four in a row."), N_("You made four in a row!")),
    "made block": Voices(
        N_("{mover} blocked three in a row."), N_("You saw three in a row, and blocked it.")
    ),
    "made double": Voices(
        N_("{mover} made two threats at once. Only one can be blocked."),
        N_("You made two threats at once. {other} can block only one."),
    ),
    "made stacked": Voices(
        N_("{mover} made two threats, one on top of the other. Blocking one opens the next."),
        N_("You made two threats, one on top of the other. Blocking one opens the next."),
    ),
    "made forcing": Voices(
        N_("From here {mover} can make threat after threat, until one cannot be blocked."),
        N_("From here you can make threat after threat, until {other} cannot block."),
    ),
    "made prevent": Voices(
        N_("{mover} stopped a double threat before it was made."),
        N_("You stopped a double threat before {other} could make it."),
    ),
    "made setup": Voices(
        N_("A quiet move, but it gets a winning attack ready for {mover}."),
        N_("A quiet move, but it gets a winning attack ready for you."),
    ),
    "made three": Voices(
        N_("{mover} made three in a line, with room for a fourth."),
        N_("You made three in a line, with room for a fourth."),
    ),
    "made avoid": Voices(
        N_("{mover} kept out from under a dangerous hole."),
        N_("You kept out from under a hole where {other} makes four."),
    ),
    "made spoil": Voices(
        N_("{mover} got in the way of a growing line."),
        N_("You took a hole where {other} could have made three in a line."),
    ),
    "made centre": Voices(N_("The middle is part of the most lines.")),
    "made room": Voices(N_("This is in a line that still has room for four.")),
    "made under": Voices(
        N_("{mover} played under a hole where {other} makes four. Now {other} can reach it."),
        N_("You played under a hole where {other} makes four. Now {other} can reach it."),
        N_("{mover} played under a hole where you make four. Now you can reach it."),
    ),
    "made wasted": Voices(
        N_("{mover} had a winning hole, and played just under it. Now it can be blocked."),
        N_("You had a winning hole, and played just under it. Now {other} can block it."),
    ),
    "missed four": Voices(
        N_("{mover} could have won here! Column {idea_column} made four in a row."),
        N_("You could have won here! Column {idea_column} made four in a row."),
    ),
    "missed block": Voices(
        N_("{other} had three in a row. {mover} needed to block column {idea_column}."),
        N_("{other} had three in a row. You needed to block column {idea_column}."),
        N_("You had three in a row. {mover} needed to block column {idea_column}."),
    ),
    "missed double": Voices(
        N_("{mover} could have made two threats at once, with column {idea_column}."),
        N_("You could have made two threats at once, with column {idea_column}."),
    ),
    "missed stacked": Voices(
        N_("With column {idea_column}, {mover} had two threats, one on top of the other."),
        N_("With column {idea_column}, you had two threats, one on top of the other."),
    ),
    "missed forcing": Voices(
        N_("{mover} could have won with threat after threat, starting in column {idea_column}."),
        N_("You could have won with threat after threat, starting in column {idea_column}."),
    ),
    "missed centre": Voices(N_("The middle was the place to play. It is part of the most lines.")),
    "missed odd": Voices(
        N_("After column {idea_column}, {mover} could wait for a winning hole on an odd row."),
        N_("After column {idea_column}, you could wait for a winning hole on an odd row."),
    ),
    "missed even": Voices(
        N_("After column {idea_column}, {mover} could wait for a winning hole on an even row."),
        N_("After column {idea_column}, you could wait for a winning hole on an even row."),
    ),
    "allowed double": Voices(
        N_("Now {other} can play column {idea_column} and make two threats at once."),
        N_("Now {other} can play column {idea_column} for two threats. You can block only one."),
        N_("Now you can play column {idea_column} and make two threats at once."),
    ),
    "allowed stacked": Voices(
        N_("Now {other} can play column {idea_column}: two threats, one on top of the other."),
        other=N_("Now you can play column {idea_column}: two threats, one on top of the other."),
    ),
    "allowed forcing": Voices(
        N_("Now {other} can win with threat after threat, starting in column {idea_column}."),
        N_(
            "Now {other} can make three in a row again and again, from column {idea_column}, "
            "until you cannot block."
        ),
        N_("Now you can win with threat after threat, starting in column {idea_column}."),
    ),
    "allowed buildup": Voices(
        N_("This gives {other} time to build an attack, starting in column {idea_column}."),
        other=N_("This gives you time to build an attack, starting in column {idea_column}."),
    ),
    "allowed odd": Voices(
        N_("As the columns fill, {mover} runs out of safe moves, and {other} wins on an odd row."),
        N_("As the columns fill, you run out of safe moves, and {other} wins on an odd row."),
        N_("As the columns fill, {mover} runs out of safe moves, and you win on an odd row."),
    ),
    "allowed even": Voices(
        N_("As the columns fill, {mover} runs out of safe moves, and {other} wins on an even row."),
        N_("As the columns fill, you run out of safe moves, and {other} wins on an even row."),
        N_("As the columns fill, {mover} runs out of safe moves, and you win on an even row."),
    ),
    "hopeless double": Voices(
        N_("{other} had two ways to make four. Nothing could stop both."),
        other=N_("You had two ways to make four. Nothing could stop both."),
    ),
    "hopeless stacked": Voices(
        N_("{other} had two threats, one on top of the other. Nothing could stop both."),
        other=N_("You had two threats, one on top of the other. Nothing could stop both."),
    ),
    "hopeless under": Voices(
        N_("{mover} had no safe column left. Every move let {other} make four."),
        N_("You had no safe column left. Every move let {other} make four."),
        N_("{mover} had no safe column left. Every move let you make four."),
    ),
}

# For a move with no reason that can be proved.
OUTCOMES = {
    "lost": Voices(
        N_("Hard to see, but now {other} can win with careful play. Column {better} was safe."),
        other=N_("Hard to see, but now you can win with careful play."),
    ),
    "let slip": Voices(N_("This lets a win slip away. Column {better} would have kept it.")),
    "kept": Voices(N_("This does not change who can win.")),
}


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
PLAY = N_("Play column {column}.")
WIN_AHEAD: Message = Plural("You can win in {count} move.", "You can win in {count} moves.")
NEAREST_WIN, FURTHEST_WIN = 2, 6
"""A win this many moves away is announced. One further off is no help to a person."""

SENTENCES = {
    "reasons": REASONS,
    "outcomes": OUTCOMES,
    "hints": HINTS,
    "play": PLAY,
    "win_ahead": WIN_AHEAD,
    "announced": (NEAREST_WIN, FURTHEST_WIN),
}
