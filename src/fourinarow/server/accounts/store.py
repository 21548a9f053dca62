"""Accounts, as stored."""

import hashlib
import secrets
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from .. import clock
from ..refusal import Refusal
from ..storage.class_tables import pupils
from ..storage.database import key_of, take_lock, upsert
from ..storage.tables import former_names, name_looks, players, recovery_codes, sessions, tombstones
from .looks import looks_of
from .names import is_storable, name_key


class Account(NamedTuple):
    id: int
    name: str
    password_hash: str
    created_at: int
    public_id: str
    moderator: bool
    suspended: bool
    class_id: int | None = None  # of the class that owns it, if it is a pupil's


_own_columns = players.c[Account._fields[:-1]]
CLASS_ID = (
    select(pupils.c.class_id).where(pupils.c.player_id == players.c.id).correlate(players)
).scalar_subquery()
ACCOUNTS = select(*_own_columns).add_columns(CLASS_ID.label("class_id"))


def refuse_pupil(account: Account | None, *, with_strangers: bool = False) -> None:
    if account and account.class_id is not None:
        raise Refusal(403, "classmates_only") if with_strangers else Refusal(403, "not_for_pupils")


_holding = (
    select(players.c.id)
    .filter_by(**{field: bindparam(field) for field in ("id", "password_hash", "suspended")})
    .with_for_update()
)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def name_digest(connection: Connection, name: str) -> str:
    return key_of(connection).digest(name_key(name))


def is_taken(connection: Connection, name: str, owner_id: int | None = None) -> bool:
    """By anybody but the owner."""
    alike = select(name_looks.c.player_id).where(name_looks.c.look.in_(looks_of(name)))
    if connection.scalar(alike.where(name_looks.c.player_id != owner_id).limit(1)) is not None:
        return True
    namesake = named(connection, name)
    return namesake is not None and namesake.id != owner_id


def _reserve(connection: Connection, name: str, owner_id: int | None = None) -> None:
    take_lock(connection, "names")  # No constraint can do this: older names may look alike.
    if is_taken(connection, name, owner_id):
        raise Refusal(409, "name_taken")
    connection.execute(delete(former_names).filter_by(name_hash=name_digest(connection, name)))


def _add_looks(connection: Connection, account_id: int, name: str) -> None:
    looks = [{"player_id": account_id, "look": look} for look in looks_of(name)]
    connection.execute(insert(name_looks), looks)


def create(connection: Connection, name: str, password_hash: str) -> Account:
    _reserve(connection, name)
    row = {"name": name, "password_hash": password_hash, "created_at": clock.now()}
    adding = insert(players).values(name_key=name_key(name), **row)
    account = Account(*connection.execute(adding.returning(*_own_columns)).one())
    _add_looks(connection, account.id, name)
    return account


def create_pupil(connection: Connection, name: str, card_hash: str) -> int:
    """The name is not reserved, and nobody can sign in by it: no name's key has capitals.

    The card stands in for a password, so that a new one ends sessions as a new password does.
    """
    row = {"name": name, "password_hash": card_hash, "created_at": clock.now()}
    row["name_key"] = f"PUPIL {secrets.token_hex(10)}"
    account_id: int = connection.execute(insert(players).returning(players.c.id), row).scalar_one()
    return account_id


def read(connection: Connection, account_id: int) -> Account:
    if (row := connection.execute(ACCOUNTS.where(players.c.id == account_id)).first()) is None:
        raise Refusal(404, "account_not_found")
    return Account(*row)


def rename(connection: Connection, account: Account, name: str) -> None:
    _reserve(connection, name, account.id)
    renamed = {"name": name, "name_key": name_key(name)}
    connection.execute(update(players).filter_by(id=account.id).values(renamed))
    connection.execute(delete(name_looks).filter_by(player_id=account.id))
    _add_looks(connection, account.id, name)
    if name_key(name) != name_key(account.name):
        former = {"name_hash": name_digest(connection, account.name), "player_id": account.id}
        # A server with another key may have left the name's earlier owner here.
        keeping = upsert(connection, former_names).values(former)
        connection.execute(keeping.on_conflict_do_update(index_elements=["name_hash"], set_=former))


def named(connection: Connection, name: str) -> Account | None:
    """This finds a name that would be refused today, too."""
    if not is_storable(name_key(name)):
        return None
    row = connection.execute(ACCOUNTS.where(players.c.name_key == name_key(name))).first()
    return Account(*row) if row else None


def signing_in_as(connection: Connection, name: str) -> Account | None:
    """Whoever has the name, or else whoever had it until they were renamed."""
    if (account := named(connection, name)) or not is_storable(name_key(name)):
        return account
    former = former_names.c.name_hash == name_digest(connection, name)
    row = connection.execute(ACCOUNTS.join(former_names).where(former)).first()
    return Account(*row) if row else None


def is_listed(connection: Connection, account_id: int) -> bool:
    """Whether others see it on the leaderboards. See listing.py."""
    listed = ~players.c.suspended & ~players.c.hidden & CLASS_ID.is_(None)
    return bool(connection.scalar(select(listed).where(players.c.id == account_id)))


def was_deleted(connection: Connection, public_id: str) -> bool:
    return connection.scalar(select(tombstones).filter_by(public_id=public_id)) is not None


def lock(connection: Connection, public_id: str) -> Account | None:
    """The account as it stands. Others cannot change it, but its games can still start."""
    query = ACCOUNTS.where(players.c.public_id == public_id).with_for_update(key_share=True)
    row = connection.execute(query).first()
    return Account(*row) if row else None


def hold(connection: Connection, account: Account) -> None:
    """Lock an account for this transaction, unless since it was read it has gone, or has been
    suspended or given a new password."""
    if connection.scalar(_holding, account._asdict()) is None:
        raise Refusal(401, "signed_out")


def set_password(connection: Connection, account: Account, password_hash: str) -> Account:
    """Also end the sessions and the recovery code, which whoever knew the old one may hold."""
    hold(connection, account)
    connection.execute(update(players).filter_by(id=account.id).values(password_hash=password_hash))
    end_sessions(connection, account)
    end_recovery_code(connection, account)
    return account._replace(password_hash=password_hash)


def end_sessions(connection: Connection, account: Account) -> None:
    connection.execute(delete(sessions).filter_by(player_id=account.id))


def end_recovery_code(connection: Connection, account: Account) -> None:
    connection.execute(delete(recovery_codes).filter_by(player_id=account.id))
