"""Build and check the opening book. See `python -m tools.book --help`."""
