"""Data sets for training: positions from seeded games, their exact labels, and their files."""

TEST_SHARE = 0.1
