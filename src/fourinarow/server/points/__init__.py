"""Ranked games: checking them, recording them and ordering the players."""
