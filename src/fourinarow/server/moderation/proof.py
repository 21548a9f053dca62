"""Proof that a moderator gave their password a moment ago.

A session is not enough, since on a shared device anybody can switch to the moderator's profile.
A proof is signed with the password's salted hash, which only the server knows, so nothing is
stored and every worker can check it. It is good for one session only.
"""

import hmac
import re

from .. import clock
from ..accounts.store import Account

LIFETIME = 15 * clock.MINUTE


def _signed(account: Account, session: str, expires_at: int) -> str:
    claim = f"{expires_at} {session}".encode()
    return f"{expires_at}.{hmac.digest(account.password_hash.encode(), claim, 'sha256').hex()}"


def new_proof(account: Account, session: str) -> str:
    return _signed(account, session, clock.now() + LIFETIME)


def is_proved(account: Account, session: str, proof: str) -> bool:
    parts = re.fullmatch(r"([0-9]{1,12})\.[0-9a-f]+", proof)
    # One that has too long to run is from before the clock was put back.
    if parts is None or not 0 < int(parts[1]) - clock.now() <= LIFETIME + clock.MINUTE:
        return False
    return hmac.compare_digest(proof, _signed(account, session, int(parts[1])))
