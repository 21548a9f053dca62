"""The computer opponents: the ladder of levels, and `choose_move`."""
