"""Keep every connection to a room up to date. It only passes on what games/ has stored."""
