"""Make an account, if the host's rule and the limits allow it."""

import secrets

from sqlalchemy import Connection

from ...locales.digits import ascii_digits
from .. import clock
from ..guards.caller import Caller
from ..guards.guessing import GUESSING_WINDOW
from ..guards.limits import Limit
from ..refusal import Refusal
from . import recovery, store
from .names import checked_name, name_key
from .passwords import Hasher, check_strength
from .rules import check_allowed, rules_of
from .store import Account, hashed

TAKEN_NAMES_A_SIGN_UP = 10


def _code_digest(code: str) -> str:
    """Case, spaces and punctuation do not count, since children copy the code from a board."""
    return hashed("".join(filter(str.isalnum, ascii_digits(name_key(code)))))


async def admit(caller: Caller, join_code: str) -> None:
    """After too many wrong codes a right one is refused too, or guessing could go on."""
    settings = caller.settings
    rules = await caller.database.read(rules_of, settings)
    if rules.sign_up == "closed":
        raise Refusal(403, "sign_up_closed")
    if rules.sign_up == "open":
        return
    if not join_code:
        raise Refusal(403, "join_code_needed")
    counter = f"join codes {caller.address}"
    guesses = Limit(counter, settings.code_guesses, GUESSING_WINDOW, "too_many_codes")
    is_right = secrets.compare_digest(_code_digest(join_code), _code_digest(rules.join_code))
    await caller.database.write(guesses.check if is_right else guesses.spend)
    if not is_right:
        raise Refusal(403, "wrong_join_code")


async def register(
    caller: Caller, hasher: Hasher, written: str, password: str, join_code: str
) -> tuple[Account, str]:
    """Returns the account and its recovery code."""
    await admit(caller, join_code)
    name = checked_name(written)
    await caller.database.read(check_allowed, name, caller.settings)
    check_strength(password)
    allowance, address = caller.settings.sign_ups_per_hour, caller.address
    made = Limit(f"sign-ups {address}", allowance, clock.HOUR, "too_many_accounts")
    taken = Limit(
        f"taken names {address}", allowance * TAKEN_NAMES_A_SIGN_UP, clock.HOUR, "too_many_names"
    )

    def look(connection: Connection) -> None:
        """Before the cost of a hash."""
        made.check(connection)
        taken.check(connection)
        if store.is_taken(connection, name):
            raise Refusal(409, "name_taken")

    def create(connection: Connection, password_hash: str, code_hash: str) -> Account:
        made.spend(connection)
        account = store.create(connection, name, password_hash)
        recovery.keep(connection, account, code_hash)
        return account

    try:
        await caller.database.read(look)
        password_hash, (code, code_hash) = await hasher.hash(password), await recovery.draw(hasher)
        return await caller.database.write(create, password_hash, code_hash), code
    except Refusal as refusal:
        if refusal.problem["code"] == "name_taken":
            await caller.database.write(taken.spend)
        raise
