"""Stop the guessing of codes. Rooms and tournaments share one allowance."""

from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection

from .. import clock
from .caller import Caller
from .limits import Limit

GUESSING_WINDOW = 15 * clock.MINUTE

Found = TypeVar("Found")


async def look_up(
    caller: Caller, read: Callable[[Connection], Found | None], is_theirs: Callable[[Found], bool]
) -> Found | None:
    """After too many wrong codes a right one is refused too, unless the caller belongs there."""
    allowance = caller.settings.code_guesses
    guesses = Limit(f"codes {caller.address}", allowance, GUESSING_WINDOW, "too_many_codes")

    def look(connection: Connection) -> Found | None:
        found = read(connection)
        if found is None or not is_theirs(found):
            guesses.check(connection)
        return found

    found = await caller.database.read_briefly(look)
    if found is None:
        await caller.database.write(guesses.spend)
    return found
