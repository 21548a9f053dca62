"""Accounts: names, passwords and sessions."""
