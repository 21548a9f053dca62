"""Find an opponent: pairing strangers for a quick game."""
