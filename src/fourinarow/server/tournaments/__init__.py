"""Arenas and knockouts: who plays whom, and how they stand. The games are ordinary rooms."""
