"""What teaches a player: reviews, their sentences, puzzles and lessons."""
