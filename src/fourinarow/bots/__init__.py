"""For people who write bots: matches, ratings, data sets, and the client for `join`."""
