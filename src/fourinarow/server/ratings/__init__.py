"""Ratings from quick games between accounts."""
