"""Matches between bots: the players, the games, and what they add up to."""
