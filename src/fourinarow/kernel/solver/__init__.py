"""Exact scores, from the opening book or by search."""
