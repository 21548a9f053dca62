"""How a command says that it cannot go on."""

import sys


class CommandError(Exception):
    """Printed as one line on standard error, with exit status 1."""


def printable(text: str) -> str:
    """Text from a user or a file, with anything that a terminal would obey spelt out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def warn(message: str) -> None:
    print(f"fourinarow: {printable(message)}", file=sys.stderr, flush=True)
