"""How a caller comes to a tournament: by its code, and with a player's or organiser's secret."""

from ...codes import plain_code
from ..accounts.store import hashed
from ..guards.caller import Caller
from ..guards.guessing import look_up
from ..refusal import Refusal
from .snapshots import Glance, read_glance
from .store import not_found


async def find(caller: Caller, written: str, secret: str | None = None) -> Glance:
    code, secret_hash = plain_code(written), hashed(secret) if secret else ""
    glance = await look_up(
        caller,
        lambda connection: read_glance(connection, code, secret_hash),
        lambda glance: glance.is_organiser or glance.entrant_id is not None,
    )
    if glance is None:
        raise not_found()
    return glance


async def find_own(caller: Caller, written: str, secret: str | None) -> Glance:
    glance = await find(caller, written, secret)
    if not glance.is_organiser:
        raise Refusal(403, "not_the_organiser")
    return glance
