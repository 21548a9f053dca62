"""Generate the puzzles. Usage: python -m tools.puzzles"""
