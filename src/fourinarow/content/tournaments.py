"""How long a tournament is unless its organiser says, and how long it can be."""

USUAL_MINUTES, MOST_MINUTES = 20, 12 * 60
USUAL_ROUNDS, MOST_ROUNDS = 5, 20
