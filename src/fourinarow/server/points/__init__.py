"""Points from games against the levels: checking them, recording them and ordering the players."""
