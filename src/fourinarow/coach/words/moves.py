"""What the coach says about one move. {column} is where its idea, or a better move, is played."""

from ...kernel.coach import report
from ...kernel.coach.phrases import LABEL_NAME, REASON, Say
from ...locales import N_
from .voices import Voices, numbered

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
        N_("{mover} could have won here! Column {column} made four in a row."),
        N_("You could have won here! Column {column} made four in a row."),
    ),
    "missed block": Voices(
        N_("{other} had three in a row. {mover} needed to block column {column}."),
        N_("{other} had three in a row. You needed to block column {column}."),
        N_("You had three in a row. {mover} needed to block column {column}."),
    ),
    "missed double": Voices(
        N_("{mover} could have made two threats at once, with column {column}."),
        N_("You could have made two threats at once, with column {column}."),
    ),
    "missed stacked": Voices(
        N_("With column {column}, {mover} had two threats, one on top of the other."),
        N_("With column {column}, you had two threats, one on top of the other."),
    ),
    "missed forcing": Voices(
        N_("{mover} could have won with threat after threat, starting in column {column}."),
        N_("You could have won with threat after threat, starting in column {column}."),
    ),
    "missed centre": Voices(N_("The middle was the place to play. It is part of the most lines.")),
    "missed odd": Voices(
        N_("After column {column}, {mover} could wait for a winning hole on an odd row."),
        N_("After column {column}, you could wait for a winning hole on an odd row."),
    ),
    "missed even": Voices(
        N_("After column {column}, {mover} could wait for a winning hole on an even row."),
        N_("After column {column}, you could wait for a winning hole on an even row."),
    ),
    "allowed double": Voices(
        N_("Now {other} can play column {column} and make two threats at once."),
        N_("Now {other} can play column {column} for two threats. You can block only one."),
        N_("Now you can play column {column} and make two threats at once."),
    ),
    "allowed stacked": Voices(
        N_(
            "Now {other} can play column {column}. That makes two threats, one on top of the other."
        ),
        other=N_(
            "Now you can play column {column}. That makes two threats, one on top of the other."
        ),
    ),
    "allowed forcing": Voices(
        N_("Now {other} can win with threat after threat, starting in column {column}."),
        N_(
            "Now {other} can make three in a row again and again, from column {column}, "
            "until you cannot block."
        ),
        N_("Now you can win with threat after threat, starting in column {column}."),
    ),
    "allowed buildup": Voices(
        N_("This lets {other} build an attack, starting in column {column}."),
        other=N_("This lets you build an attack, starting in column {column}."),
    ),
    "allowed odd": Voices(
        N_("Now {other} can wait until {mover} has no safe move, and win on an odd row."),
        N_("Now {other} can wait until you have no safe move, and win on an odd row."),
        N_("Now you can wait until {mover} has no safe move, and win on an odd row."),
    ),
    "allowed even": Voices(
        N_("Now {other} can wait until {mover} has no safe move, and win on an even row."),
        N_("Now {other} can wait until you have no safe move, and win on an even row."),
        N_("Now you can wait until {mover} has no safe move, and win on an even row."),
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

LABELS = {
    "best": Voices(N_("Best move")),
    "good": Voices(N_("Good move")),
    "mistake": Voices(N_("Mistake")),
    "loses sooner": Voices(N_("Loses sooner")),
    "missed win": Voices(N_("Missed win")),
    # Translators: The best move in a game that is already lost.
    "best try": Voices(N_("Best try")),
    "too late": Voices(N_("Too late")),
    "wins": Voices(N_("A winning move")),
    "loses": Voices(N_("A losing move")),
    "unknown": Voices(N_("Too deep to know")),
}

PHRASES = {
    Say.WHOSE_MOVE: Voices(N_("About {mover}’s move"), N_("About your move")),
    Say.NOT_YET_THEIRS: Voices(N_("Part of the start")),
    Say.HIDDEN_MISTAKE: Voices(N_("A hidden mistake")),
    Say.IN_TROUBLE: Voices(N_("Already in trouble")),
    Say.LOST_IT: Voices(
        N_("Hard to see, but now {other} can win with careful play. Column {column} was safe."),
        other=N_("Hard to see, but now you can win with careful play."),
    ),
    Say.LET_SLIP: Voices(N_("This lets a win slip away. Column {column} would have kept it.")),
    Say.KEPT: Voices(N_("This does not change who can win.")),
    Say.NOT_KNOWN: Voices(N_("This position is too deep to know who is ahead.")),
    Say.AHEAD: Voices(N_("{mover} is ahead."), N_("You are ahead.")),
    Say.LEVEL: Voices(N_("The game is level.")),
    **numbered(REASONS, REASON, report.REASONS),
    **numbered(LABELS, LABEL_NAME, report.LABELS),
}
