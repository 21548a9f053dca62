"""How a file or a report names its size of board."""

from ..kernel.sizes import CLASSIC, Size


def size_field(size: Size) -> dict[str, str]:
    """Where no size is named, it is 7x6."""
    return {} if size == CLASSIC else {"size": str(size)}
