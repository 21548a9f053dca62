"""The devices on which an account has signed in: OWASP's device cookies.

A device has one random token for all its accounts. Each account keeps a hash of it with its own id,
so the table does not show who shares a device.
"""

from collections.abc import Mapping

from sqlalchemy import Connection, delete, select

from ...content.lifetimes import KNOWN_DEVICE_DAYS
from .. import clock
from ..storage.database import upsert
from ..storage.tables import known_devices
from .store import Account, hashed

LIFETIME = KNOWN_DEVICE_DAYS * clock.DAY
MOST_DEVICES = 50  # more than a trolley of tablets


def _hash(public_id: str, device: str) -> str:
    return hashed(f"{public_id} {device}")


def remember(connection: Connection, account: Account, device: str) -> None:
    """The account must be locked."""
    device_hash, lasting = _hash(account.public_id, device), {"expires_at": clock.now() + LIFETIME}
    adding = upsert(connection, known_devices).values(
        player_id=account.id, device_hash=device_hash, **lasting
    )
    connection.execute(
        adding.on_conflict_do_update(index_elements=["player_id", "device_hash"], set_=lasting)
    )
    others = (known_devices.c.player_id == account.id) & (
        known_devices.c.device_hash != device_hash
    )
    latest = select(known_devices.c.device_hash).where(others)
    latest = latest.order_by(known_devices.c.expires_at.desc()).limit(MOST_DEVICES - 1)
    connection.execute(
        delete(known_devices).where(others, known_devices.c.device_hash.not_in(latest))
    )


def is_known_to_any(connection: Connection, public_ids: Mapping[int, str], device: str) -> bool:
    """`public_ids` are by their accounts' ids."""
    found = select(known_devices.c.player_id).where(
        known_devices.c.player_id.in_(public_ids),
        known_devices.c.device_hash.in_([_hash(each, device) for each in public_ids.values()]),
        known_devices.c.expires_at > clock.now(),
    )
    return connection.scalar(found.limit(1)) is not None


def is_known(connection: Connection, account: Account, device: str) -> bool:
    return is_known_to_any(connection, {account.id: account.public_id}, device)
