"""The size of board that another framework's settings ask for."""

from collections.abc import Mapping
from typing import Any

from ..kernel.sizes import CLASSIC, Size, size_named

LINE = 4


def size_in(settings: Mapping[str, Any], line: str) -> Size:
    """`line` is the framework's name for the number of discs that wins."""
    if settings.get(line, LINE) != LINE:
        raise ValueError(f"fourinarow plays only {LINE} in a row, not {line}={settings[line]}")
    columns, rows = settings.get("columns", CLASSIC.columns), settings.get("rows", CLASSIC.rows)
    return size_named(Size(columns, rows))
