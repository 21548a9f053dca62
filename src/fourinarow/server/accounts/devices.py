"""The devices on which an account has signed in: OWASP's device cookies.

A device has one random token for all its accounts. Each account keeps a hash of it with its own id,
so the table does not show who shares a device.
"""

from collections.abc import Mapping

from sqlalchemy import Connection, bindparam, delete, select

from ...content.lifetimes import KNOWN_DEVICE_DAYS
from .. import clock
from ..storage.database import upserts
from ..storage.tables import known_devices
from .store import Account, hashed

LIFETIME = KNOWN_DEVICE_DAYS * clock.DAY
MOST_DEVICES = 50  # more than a trolley of tablets

_owner, _device, _expiry = known_devices.c["player_id", "device_hash", "expires_at"]
_remembering = {
    dialect: adding.on_conflict_do_update(
        index_elements=[_owner, _device], set_={"expires_at": adding.excluded.expires_at}
    )
    for dialect, adding in upserts(known_devices).items()
}
_others = (_owner == bindparam("owner")) & (_device != bindparam("kept"))
_latest = select(_device).where(_others).order_by(_expiry.desc()).limit(bindparam("others"))
_making_room = delete(known_devices).where(_others, _device.not_in(_latest))
_known = select(_owner).where(
    _owner.in_(bindparam("owners")), _device.in_(bindparam("hashes")), _expiry > bindparam("now")
)


def _hash(public_id: str, device: str) -> str:
    return hashed(f"{public_id} {device}")


def remember(connection: Connection, account: Account, device: str) -> None:
    """The account must be locked."""
    device_hash = _hash(account.public_id, device)
    row = {
        "player_id": account.id,
        "device_hash": device_hash,
        "expires_at": clock.now() + LIFETIME,
    }
    connection.execute(_remembering[connection.dialect.name], row)
    keeping = {"owner": account.id, "kept": device_hash, "others": MOST_DEVICES - 1}
    connection.execute(_making_room, keeping)


def is_known_to_any(connection: Connection, public_ids: Mapping[int, str], device: str) -> bool:
    """`public_ids` are by their accounts' ids."""
    hashes = [_hash(each, device) for each in public_ids.values()]
    asked = {"owners": list(public_ids), "hashes": hashes, "now": clock.now()}
    return connection.scalar(_known, asked) is not None


def is_known(connection: Connection, account: Account, device: str) -> bool:
    return is_known_to_any(connection, {account.id: account.public_id}, device)
