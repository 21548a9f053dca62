"""A sign-in lasts while it is used. Its token is kept only as a hash."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, update

from .. import clock
from ..refusal import Refusal
from ..storage.tables import players, sessions
from . import devices
from .store import ACCOUNTS, Account, hashed, hold, lock

RENEWALS_A_LIFETIME = 60  # So by default, using a session writes at most twice a day.

_live = (
    ACCOUNTS.add_columns(sessions.c.expires_at)
    .join(sessions)
    .where(sessions.c.token_hash == bindparam("hash"), sessions.c.expires_at > bindparam("now"))
    .where(~players.c.suspended)
)


class StoredSession(NamedTuple):
    account: Account
    expires_at: int

    def is_due_for_renewal(self, lifetime: int) -> bool:
        return clock.now() + lifetime - self.expires_at >= lifetime // RENEWALS_A_LIFETIME


def new_token() -> str:
    return secrets.token_urlsafe(16)  # Short, since a device may send forty at once.


def start(connection: Connection, account: Account, lifetime: int, device: str) -> str:
    if account.suspended:
        raise Refusal(403, "account_suspended")
    hold(connection, account)
    row = {"token_hash": hashed(token := new_token()), "expires_at": clock.now() + lifetime}
    connection.execute(insert(sessions), row | {"player_id": account.id})
    devices.remember(connection, account, device)
    return token


def find(connection: Connection, token: str) -> StoredSession | None:
    row = connection.execute(_live, {"hash": hashed(token), "now": clock.now()}).first()
    return StoredSession(Account(*row[:-1]), row.expires_at) if row else None


def renew(connection: Connection, account: Account, token: str, lifetime: int, device: str) -> bool:
    """False if the session has ended meanwhile."""
    lock(connection, account.public_id)
    renewing = update(sessions).filter_by(token_hash=hashed(token))
    if not connection.execute(renewing.values(expires_at=clock.now() + lifetime)).rowcount:
        return False
    devices.remember(connection, account, device)
    return True


def end(connection: Connection, token: str) -> None:
    connection.execute(delete(sessions).filter_by(token_hash=hashed(token)))
