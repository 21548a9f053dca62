"""Verdicts, hints and training."""
