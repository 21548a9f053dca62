"""Everything that the coach says.

{mover} plays {column}. {idea_column} is where the idea is played, {better} is the best columns,
and {count} is how many more the winner needs after this one.
"""

from .locales import N_, Message, Plural

REASONS = {
    "made four": N_("{mover} makes four in a row."),
    "made block": N_("{mover} blocks {other}’s four in column {column}."),
    "made double": N_("{mover} makes two threats at once, and {other} can block only one."),
    "made stacked": N_("{mover} stacks two threats: blocking the lower one opens the upper."),
    "made forcing": N_("{mover} can now threaten four on every move, until {other} cannot block."),
    "made prevent": N_("{mover} stops the double threat that {other} had ready."),
    "made centre": N_("{mover} plays in the centre, where the most lines cross."),
    "made under": N_("{mover} fills the cell under {other}’s winning cell."),
    "made wasted": N_("{mover} plays under their own winning cell, so {other} can block it."),
    "missed four": N_("{mover} missed a win: column {idea_column} made four in a row."),
    "missed block": N_("{mover} missed a block: {other} can make four in column {idea_column}."),
    "missed double": N_("{mover} missed a double threat in column {idea_column}."),
    "missed stacked": N_("{mover} missed column {idea_column}, which made two stacked threats."),
    "missed forcing": N_("{mover} missed a win by threat after threat, from column {idea_column}."),
    "missed centre": N_("{mover} needed the centre here."),
    "allowed double": N_("This lets {other} make a double threat with column {idea_column}."),
    "allowed stacked": N_("This lets {other} stack two threats with column {idea_column}."),
    "allowed forcing": N_(
        "This lets {other} win by threat after threat, from column {idea_column}."
    ),
    "made odd": N_(
        "With best play a threat on an odd row decides the ending: {other} runs out of safe moves."
    ),
    "missed odd": N_(
        "After column {idea_column} and best play, a threat on an odd row "
        "decides the ending for {mover}."
    ),
    "allowed odd": N_(
        "Now with best play a threat on an odd row decides the ending: {mover} "
        "runs out of safe moves."
    ),
    "made even": N_(
        "With best play a threat on an even row decides the ending: {other} runs out of safe moves."
    ),
    "missed even": N_(
        "After column {idea_column} and best play, a threat on an even row "
        "decides the ending for {mover}."
    ),
    "allowed even": N_(
        "Now with best play a threat on an even row decides the ending: "
        "{mover} runs out of safe moves."
    ),
}

# By the outcome before the move and after it.
OUTCOMES: dict[str, Message] = {
    "win win": Plural(
        "{mover} can then win in {count} move.", "{mover} can then win in {count} moves."
    ),
    "draw draw": N_("With best play it is a draw."),
    "loss loss": Plural(
        "{other} can then win in {count} move.", "{other} can then win in {count} moves."
    ),
    "win draw": N_("It turns a win into a draw. Column {better} was best."),
    "win loss": Plural(
        "It turns a win into a loss in {count} move. Column {better} was best.",
        "It turns a win into a loss in {count} moves. Column {better} was best.",
    ),
    "draw loss": Plural(
        "It turns a draw into a loss in {count} move. Column {better} was best.",
        "It turns a draw into a loss in {count} moves. Column {better} was best.",
    ),
    "over": N_("The game is over."),
}

# The first half of a hint: what to look for, without saying where.
NUDGES = {
    "four": N_("You can win right now. Look for three in a line."),
    "block": N_("{other} is about to make four. Where?"),
    "double": N_("Look for a move that makes two threats at once."),
    "stacked": N_("Look for two threats, one on top of the other."),
    "forcing": N_("Make a threat, then another. {other} will have to keep blocking."),
    "prevent": N_("{other} is one move from a double threat. Stop it now."),
    "centre": N_("Think about where the most lines cross."),
    "odd": N_("Play for a threat on an odd row, then wait."),
    "even": N_("Play for a threat on an even row, then wait."),
    "none": N_("There is no quick trick here. Check what each move would open up for {other}."),
}
ADVICE = N_("Play column {column}.")

SENTENCES = {"reasons": REASONS, "outcomes": OUTCOMES, "nudges": NUDGES, "advice": ADVICE}
