"""The size that a link, a row or an object names for its own position."""

from collections.abc import Mapping

from ..errors import NotationError
from ..kernel.sizes import CLASSIC, Size, size_named
from .characters import tidy


def agreed(name: str, given: Size | None) -> Size | None:
    """The size of this name, which must be any that was given. An empty name says nothing."""
    if not (name := tidy(name)):
        return given
    try:
        size = size_named(name)
    except ValueError as error:
        raise NotationError(str(error)) from None
    if given not in (None, size):
        raise NotationError(f"it says that its size is {size}, but {given} was given")
    return size


def size_in(fields: Mapping[str, object], given: Size | None) -> Size | None:
    """From a `size`, or from Kaggle's `columns` and `rows`, which may be in a `configuration`."""
    given = agreed(str(fields.get("size") or ""), given)
    kaggle = fields.get("configuration")
    settings = kaggle if isinstance(kaggle, dict) else fields
    columns, rows, line = (
        str(settings.get(key) or "").removesuffix(".0") for key in ("columns", "rows", "inarow")
    )
    if line not in ("", "4"):
        raise NotationError(f"its inarow is {line[:20]}, but only four in a row is played")
    if settings is kaggle:  # Kaggle's own defaults
        return agreed(f"{columns or CLASSIC.columns}x{rows or CLASSIC.rows}", given)
    return agreed(f"{columns}x{rows}", given) if columns.isdigit() and rows.isdigit() else given
