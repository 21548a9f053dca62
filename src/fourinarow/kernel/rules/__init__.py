"""Positions, moves and what a score means. Start reading at `bitboard`."""
