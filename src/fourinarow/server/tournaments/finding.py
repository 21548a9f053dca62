"""How a caller comes to a tournament: by its code, and as its organiser or a player."""

from ...codes import plain_code
from ..games.holder import NOBODY, Holder
from ..guards.caller import Caller
from ..guards.guessing import look_up
from ..refusal import Refusal
from .snapshots import Glance, read_glance
from .store import not_found


async def find_any(caller: Caller, written: str, holder: Holder = NOBODY) -> Glance:
    """Even a class's, which the caller may not see."""
    glance = await look_up(
        caller,
        lambda connection: read_glance(connection, plain_code(written), holder),
        lambda glance: glance.has_place,
    )
    if glance is None:
        raise not_found()
    return glance


async def find(caller: Caller, written: str, holder: Holder) -> Glance:
    glance = await find_any(caller, written, holder)
    if glance.tournament.class_id and not glance.has_place:
        raise Refusal(403, "class_only")
    return glance


async def find_own(caller: Caller, written: str, holder: Holder) -> Glance:
    glance = await find(caller, written, holder)
    if not glance.is_organiser:
        raise Refusal(403, "not_the_organiser")
    return glance
