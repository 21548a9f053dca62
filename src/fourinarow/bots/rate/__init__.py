"""A bot's rating, from games against the ladder and a fixed exam."""
