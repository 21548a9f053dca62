"""The openings that two people can be dealt for a fair start. `tools/openings.py` chooses them."""

import functools
import json
from pathlib import Path

from .kernel.sizes import Size

OPENINGS_FILE = Path(__file__).parent / "data" / "openings.json"


@functools.cache
def dealt_openings(size: Size) -> tuple[str, ...]:
    """Each as moves from 1, such as "4453". Most sizes have none.

    Every one is a draw, has an even number of discs, and leaves neither side a threat to answer.
    """
    return tuple(json.loads(OPENINGS_FILE.read_bytes()).get(str(size), ()))
