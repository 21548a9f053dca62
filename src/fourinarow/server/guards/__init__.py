"""Security measures, one to a module."""
