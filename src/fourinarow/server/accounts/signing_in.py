"""Check a password, no faster than the limits on guessing allow."""

import asyncio
import time

from sqlalchemy import Connection

from ..guards.caller import Caller
from ..guards.guessing import GUESSING_WINDOW
from ..guards.limits import Crowded, Limit
from ..refusal import Refusal
from . import store
from .names import name_key
from .passwords import Hasher
from .store import Account

# Guesses at one name from everywhere. It is well above one address's share, so that no single
# stranger can lock a player out.
ADDRESSES_TO_LOCK_A_NAME = 10
LONGEST_WAIT, BETWEEN_TRIES = 10, 0.2  # seconds, for other sign-ins to end


def guessing_limits(caller: Caller, name: str, account: Account | None) -> list[Limit]:
    settings = caller.settings
    # With the hash in it, a new password starts the count again.
    target = account.password_hash if account else caller.database.key.digest(name_key(name))
    allowances = {
        f"guesses from {caller.address}": settings.guesses_per_address,
        f"guesses at {target}": settings.guesses_per_name * ADDRESSES_TO_LOCK_A_NAME,
        f"guesses by {caller.address} at {target}": settings.guesses_per_name,
    }
    return [Limit(*each, GUESSING_WINDOW, "too_many_passwords") for each in allowances.items()]


async def wait_for_turn(caller: Caller, limits: list[Limit]) -> None:
    def begin(connection: Connection) -> None:
        for limit in limits:
            limit.begin_attempt(connection)

    deadline = time.monotonic() + LONGEST_WAIT
    while time.monotonic() < deadline:
        try:
            return await caller.database.write(begin)
        except Crowded:
            await asyncio.sleep(BETWEEN_TRIES)
    raise Refusal(503, "sign_in_busy", 5)


async def authenticate(caller: Caller, hasher: Hasher, name: str, password: str) -> Account | None:
    """No more passwords are checked at once than could all be wrong within the limits."""
    account = await caller.database.read(store.signing_in_as, name)
    limits = guessing_limits(caller, name, account)

    def end(connection: Connection, failed: bool) -> None:
        for limit in limits:
            limit.end_attempt(connection, failed)

    await wait_for_turn(caller, limits)
    is_wrong = False
    try:
        is_wrong = not await hasher.matches(account.password_hash if account else None, password)
    finally:
        await caller.database.write(end, is_wrong)
    return None if is_wrong else account


async def confirm(caller: Caller, hasher: Hasher, account: Account, password: str) -> None:
    if await authenticate(caller, hasher, account.name, password) is None:
        raise Refusal(403, "wrong_password")
