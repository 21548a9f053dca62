"""Tournaments in rounds: who meets whom, where they play, and what came of it."""
