"""All that an account's devices keep for it: its games, and what it has solved and learnt."""
