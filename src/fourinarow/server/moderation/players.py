"""What can be done to a player, who is given by public id. What changes nothing is not logged.

A pupil is their teacher's to look after, and nobody outside their class sees them.
"""

import secrets
import string

from sqlalchemy import Connection, update

from ..accounts import store
from ..accounts.names import checked_name
from ..accounts.rules import check_allowed
from ..accounts.store import Account
from ..listing import relist
from ..points import standings
from ..records import ranked
from ..refusal import Refusal
from ..removal import remove_account
from ..settings import Settings
from ..storage.tables import players
from .log import Actor, record

PASSWORD_DIGITS = 10


def _lock(connection: Connection, actor: Actor, public_id: str) -> Account:
    account = store.lock(connection, public_id)
    if account is None or account.class_id is not None:
        raise Refusal(404, "account_not_found")
    if actor and account.moderator:
        raise Refusal(403, "account_protected")
    return account


def set_moderator(connection: Connection, public_id: str, is_moderator: bool) -> None:
    """Only the command line can."""
    account = _lock(connection, None, public_id)
    if account.moderator != is_moderator:
        connection.execute(update(players).filter_by(id=account.id).values(moderator=is_moderator))
        record(connection, None, "promote" if is_moderator else "demote", account)


def rename(
    connection: Connection, actor: Actor, public_id: str, written: str, settings: Settings
) -> str:
    """Returns the name as it is stored."""
    account, name = _lock(connection, actor, public_id), checked_name(written)
    if name != account.name:
        check_allowed(connection, name, settings)
        store.rename(connection, account, name)
        record(connection, actor, "rename", account)
    return name


def suspend(connection: Connection, actor: Actor, public_id: str) -> None:
    account = _lock(connection, actor, public_id)
    if account.suspended:
        return
    connection.execute(update(players).filter_by(id=account.id).values(suspended=True))
    store.end_sessions(connection, account)
    relist(connection, account.id)
    record(connection, actor, "suspend", account)


def lift_suspension(connection: Connection, actor: Actor, public_id: str) -> None:
    account = _lock(connection, actor, public_id)
    if not account.suspended:
        return
    connection.execute(update(players).filter_by(id=account.id).values(suspended=False))
    standings.rebuild(connection, account.id)  # One who came suspended from format 7 has none.
    relist(connection, account.id)
    record(connection, actor, "lift_suspension", account)


def new_password() -> str:
    """Digits are on every keyboard, have no case, and cannot spell anything rude."""
    return "".join(secrets.choice(string.digits) for _ in range(PASSWORD_DIGITS))


def reset_password(
    connection: Connection, actor: Actor, public_id: str, password_hash: str
) -> None:
    account = _lock(connection, actor, public_id)
    store.set_password(connection, account, password_hash)
    record(connection, actor, "reset_password", account)


def remove_player(connection: Connection, actor: Actor, public_id: str) -> None:
    account = _lock(connection, actor, public_id)
    remove_account(connection, account)
    record(connection, actor, "remove_player", None)


def remove_result(connection: Connection, actor: Actor, public_id: str, result_id: int) -> None:
    account = _lock(connection, actor, public_id)
    level, outcome, points = ranked.remove_result(connection, account, result_id)
    record(
        connection,
        actor,
        "remove_result",
        account,
        level=level,
        outcome=outcome,
        points=points,
    )
