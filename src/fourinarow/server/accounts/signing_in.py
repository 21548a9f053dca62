"""Check a password, no faster than the limits on guessing allow."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Literal

from sqlalchemy import Connection

from ..guards.caller import Caller
from ..guards.guessing import GUESSING_WINDOW
from ..guards.limits import Crowded, Limit
from ..refusal import Refusal
from . import store
from .devices import is_known
from .names import name_key
from .passwords import Hasher
from .store import Account

# Guesses at one name from everywhere. It is well above one address's share, so that no single
# stranger can lock a player out.
PLACES_TO_LOCK_A_NAME = 10
LONGEST_WAIT, BETWEEN_TRIES = 10, 0.2  # seconds, for other sign-ins to end


async def guessing_limits(
    caller: Caller, kind: Literal["password", "code"], name: str, account: Account | None
) -> list[Limit]:
    """A device on which the account has signed in is counted apart from all the strangers."""
    settings, database = caller.settings, caller.database
    few, many = settings.guesses_per_name, settings.guesses_per_name * PLACES_TO_LOCK_A_NAME
    # With the hash in it, a new password starts the count again.
    target = f"{kind} {account.password_hash if account else database.key.digest(name_key(name))}"
    allowances = {
        f"guesses from {caller.address}": settings.guesses_per_address,
        f"guesses at {target}": many,
        f"guesses by {caller.address} at {target}": few,
    }
    if account is not None and await database.read(is_known, account, caller.device):
        allowances = {
            f"guesses by known devices at {target}": many,
            f"guesses by device {caller.device} at {target}": few,
        }
    if kind == "code":
        return [Limit(*each, GUESSING_WINDOW, "too_many_codes") for each in allowances.items()]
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


async def is_right(
    caller: Caller, limits: list[Limit], check: Callable[[], Awaitable[bool]]
) -> bool:
    """No more guesses are checked at once than could all be wrong within the limits."""

    def end(connection: Connection, failed: bool) -> None:
        for limit in limits:
            limit.end_attempt(connection, failed)

    await wait_for_turn(caller, limits)
    is_wrong = False
    try:
        is_wrong = not await check()
    finally:
        await caller.database.write(end, is_wrong)
    return not is_wrong


async def authenticate(caller: Caller, hasher: Hasher, name: str, password: str) -> Account | None:
    account = await caller.database.read(store.signing_in_as, name)
    limits = await guessing_limits(caller, "password", name, account)
    check = partial(hasher.matches, account.password_hash if account else None, password)
    return account if await is_right(caller, limits, check) else None


async def confirm(caller: Caller, hasher: Hasher, account: Account, password: str) -> None:
    store.refuse_pupil(account)  # Their name may be another account's too.
    if await authenticate(caller, hasher, account.name, password) is None:
        raise Refusal(403, "wrong_password")
