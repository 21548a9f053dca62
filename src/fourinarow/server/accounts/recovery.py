"""The recovery code, which lets a player replace a forgotten password. It works once.

Like a password it is hashed with Argon2id, and a new password ends it: see `set_password`.
"""

import secrets
import string
import unicodedata
from functools import partial

from sqlalchemy import Connection, insert, select

from ...locales.digits import ascii_digits
from ..guards.caller import Caller
from ..refusal import Refusal
from ..storage.tables import recovery_codes
from . import store
from .passwords import Hasher, check_strength
from .signing_in import guessing_limits, is_right
from .store import Account

GROUPS, DIGITS_A_GROUP = 3, 4
# The last three are Cyrillic and Greek.
LOOK_ALIKES = str.maketrans("oil|zsb\u043e\u03bf\u0437", "0111258003")


def new_code() -> str:
    """Digits are on every keyboard, have no case, and cannot spell anything rude."""
    return " ".join(
        "".join(secrets.choice(string.digits) for _ in range(DIGITS_A_GROUP)) for _ in range(GROUPS)
    )


def digits_in(typed: str) -> str:
    """
    >>> digits_in(" Ol23-4S67 B٩0I.")
    '012345678901'
    """
    plain = ascii_digits(unicodedata.normalize("NFKC", typed)).lower().translate(LOOK_ALIKES)
    return "".join(filter(str.isalnum, plain))


def code_hash_of(connection: Connection, account: Account) -> str | None:
    query = select(recovery_codes.c.code_hash).filter_by(player_id=account.id)
    return connection.scalars(query).first()


def keep(connection: Connection, account: Account, code_hash: str) -> None:
    store.hold(connection, account)
    store.end_recovery_code(connection, account)
    connection.execute(insert(recovery_codes).values(player_id=account.id, code_hash=code_hash))


async def draw(hasher: Hasher) -> tuple[str, str]:
    """A new code, and its hash."""
    return (code := new_code()), await hasher.hash(digits_in(code))


async def recover(
    caller: Caller, hasher: Hasher, name: str, typed: str, new_password: str
) -> tuple[Account, str]:
    """Give the account a new password, and return it with its next code."""
    check_strength(new_password)
    account = await caller.database.read(store.signing_in_as, name)
    old_hash = await caller.database.read(code_hash_of, account) if account else None
    # Counted apart from passwords: whoever needs the code has just got those wrong.
    limits = await guessing_limits(caller, "code", name, account)
    check = partial(hasher.matches, old_hash, digits_in(typed))
    if not await is_right(caller, limits, check) or account is None:
        raise Refusal(401, "wrong_recovery_code")
    if account.suspended:
        raise Refusal(403, "account_suspended")
    password_hash, (code, code_hash) = await hasher.hash(new_password), await draw(hasher)

    def replace(connection: Connection) -> Account:
        store.lock(connection, account.public_id)
        if code_hash_of(connection, account) != old_hash:
            raise Refusal(401, "wrong_recovery_code")
        changed = store.set_password(connection, account, password_hash)
        keep(connection, changed, code_hash)
        return changed

    return await caller.database.write(replace), code
