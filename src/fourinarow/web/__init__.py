"""The game's pages, scripts, styles and art, rendered to a set of static files."""
