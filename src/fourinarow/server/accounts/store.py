"""Accounts and their sessions, as stored. A session's token is kept only as a hash."""

import hashlib
import secrets
import unicodedata
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from .. import clock
from ..refusal import Refusal
from ..storage.database import take_lock
from ..storage.tables import name_looks, players, sessions, tombstones
from .looks import looks_of
from .names import name_key


class Account(NamedTuple):
    id: int
    name: str
    password_hash: str
    created_at: int
    public_id: str


_accounts = select(*(players.c[field] for field in Account._fields))


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def is_taken(connection: Connection, name: str) -> bool:
    alike = select(name_looks.c.player_id).where(name_looks.c.look.in_(looks_of(name)))
    return connection.scalar(alike.limit(1)) is not None or named(connection, name) is not None


def create(connection: Connection, name: str, password_hash: str) -> Account:
    take_lock(connection, "names")  # No constraint can do this: older names may look alike.
    if is_taken(connection, name):
        raise Refusal(409, "name_taken")
    row = {"name": name, "password_hash": password_hash, "created_at": clock.now()}
    adding = insert(players).values(name_key=name_key(name), **row)
    account = Account(*connection.execute(adding.returning(*_accounts.selected_columns)).one())
    looks = [{"player_id": account.id, "look": look} for look in looks_of(name)]
    connection.execute(insert(name_looks), looks)
    return account


def named(connection: Connection, name: str) -> Account | None:
    """This finds a name that would be refused today, too."""
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name_key(name)):
        return None  # PostgreSQL cannot even be asked about a NUL
    row = connection.execute(_accounts.where(players.c.name_key == name_key(name))).first()
    return Account(*row) if row else None


def was_deleted(connection: Connection, public_id: str) -> bool:
    return connection.scalar(select(tombstones).filter_by(public_id=public_id)) is not None


def hold(connection: Connection, account: Account) -> None:
    """Lock an account for this transaction, unless it has gone or its password has changed."""
    same = (players.c.id == account.id) & (players.c.password_hash == account.password_hash)
    if connection.scalar(select(players.c.id).where(same).with_for_update()) is None:
        raise Refusal(401, "signed_out")


def set_password(connection: Connection, account: Account, password_hash: str) -> Account:
    """This also ends every session of the account."""
    hold(connection, account)
    connection.execute(update(players).filter_by(id=account.id).values(password_hash=password_hash))
    connection.execute(delete(sessions).filter_by(player_id=account.id))
    return account._replace(password_hash=password_hash)


def start_session(connection: Connection, account: Account, seconds: int) -> str:
    hold(connection, account)
    token = secrets.token_urlsafe(16)  # Short, since a device may send forty at once.
    row = {"token_hash": hashed(token), "expires_at": clock.now() + seconds}
    connection.execute(insert(sessions).values(player_id=account.id, **row))
    return token


def signed_in(connection: Connection, token: str) -> Account | None:
    live = (sessions.c.token_hash == hashed(token)) & (sessions.c.expires_at > clock.now())
    row = connection.execute(_accounts.join(sessions).where(live)).first()
    return Account(*row) if row else None


def end_session(connection: Connection, token: str) -> None:
    connection.execute(delete(sessions).filter_by(token_hash=hashed(token)))
