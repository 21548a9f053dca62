"""Everything that the coach says. The browser is handed this same catalogue.

{mover} plays {column}. {idea_column} is where the idea is played, {better} is the best columns,
and {moves} is how many more the winner needs after this one.
"""

_ROWS = {"odd": "an odd row", "even": "an even row"}

REASONS = {
    "made four": "{mover} makes four in a row.",
    "made block": "{mover} blocks {other}’s four in column {column}.",
    "made double": "{mover} makes two threats at once, and {other} can block only one.",
    "made stacked": "{mover} stacks two threats: blocking the lower one opens the upper.",
    "made forcing": "{mover} can now threaten four on every move, until {other} cannot block.",
    "made prevent": "{mover} stops the double threat that {other} had ready.",
    "made centre": "{mover} plays in the centre, where the most lines cross.",
    "made under": "{mover} fills the cell under {other}’s winning cell.",
    "made wasted": "{mover} plays under their own winning cell, so {other} can block it.",
    "missed four": "{mover} missed a win: column {idea_column} made four in a row.",
    "missed block": "{mover} missed a block: {other} can make four in column {idea_column}.",
    "missed double": "{mover} missed a double threat in column {idea_column}.",
    "missed stacked": "{mover} missed column {idea_column}, which made two stacked threats.",
    "missed forcing": "{mover} missed a win by threat after threat, from column {idea_column}.",
    "missed centre": "{mover} needed the centre here.",
    "allowed double": "This lets {other} make a double threat with column {idea_column}.",
    "allowed stacked": "This lets {other} stack two threats with column {idea_column}.",
    "allowed forcing": "This lets {other} win by threat after threat, from column {idea_column}.",
}
for _idea, _row in _ROWS.items():
    _threat = f"a threat on {_row} decides the ending"
    REASONS |= {
        f"made {_idea}": f"With best play {_threat}: {{other}} runs out of safe moves.",
        f"missed {_idea}": f"After column {{idea_column}} and best play, {_threat} for {{mover}}.",
        f"allowed {_idea}": f"Now with best play {_threat}: {{mover}} runs out of safe moves.",
    }

# By the outcome before the move and after it.
OUTCOMES = {
    "win win": "{mover} can then win in {moves}.",
    "draw draw": "With best play it is a draw.",
    "loss loss": "{other} can then win in {moves}.",
    "win draw": "It turns a win into a draw. Column {better} was best.",
    "win loss": "It turns a win into a loss in {moves}. Column {better} was best.",
    "draw loss": "It turns a draw into a loss in {moves}. Column {better} was best.",
    "over": "The game is over.",
}

# The first half of a hint: what to look for, without saying where.
NUDGES = {
    "four": "You can win right now. Look for three in a line.",
    "block": "{other} is about to make four. Where?",
    "double": "Look for a move that makes two threats at once.",
    "stacked": "Look for two threats, one on top of the other.",
    "forcing": "Make a threat, then another. {other} will have to keep blocking.",
    "prevent": "{other} is one move from a double threat. Stop it now.",
    "centre": "Think about where the most lines cross.",
    "odd": "Play for a threat on an odd row, then wait.",
    "even": "Play for a threat on an even row, then wait.",
    "none": "There is no quick trick here. Check what each move would open up for {other}.",
}
ADVICE = "Play column {column}."

SENTENCES = {"reasons": REASONS, "outcomes": OUTCOMES, "nudges": NUDGES, "advice": ADVICE}
