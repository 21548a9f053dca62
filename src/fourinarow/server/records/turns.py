"""Notice that a backup has been restored: a device then knows of a turn that the server does not.

A turn is no less than the time, so that none is given twice, even after a restore or a sweep.
"""

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from .. import clock
from ..accounts.store import Account
from ..storage.tables import device_turns

MOST_DEVICES = 100  # One that is forgotten only sends its records again.

_is_own = device_turns.c.player_id == bindparam("owner")
_is_it = _is_own & (device_turns.c.device == bindparam("which"))
_reading, _changing = select(device_turns.c.turn).where(_is_it), update(device_turns).where(_is_it)
_latest = select(device_turns.c.device).where(_is_own).order_by(device_turns.c.turn.desc())
_making_room = delete(device_turns).where(
    _is_own, device_turns.c.device.in_(_latest.offset(bindparam("others")).correlate(None))
)


def last_turn(connection: Connection, account: Account, device: str) -> int:
    return connection.scalar(_reading, {"owner": account.id, "which": device}) or 0


def next_turn(connection: Connection, account: Account, device: str, last: int) -> int:
    """The caller holds the account."""
    turn = max(last + 1, 1000 * clock.now())
    if last:
        connection.execute(_changing, {"owner": account.id, "which": device, "turn": turn})
        return turn
    connection.execute(_making_room, {"owner": account.id, "others": MOST_DEVICES - 1})
    connection.execute(
        insert(device_turns), {"player_id": account.id, "device": device, "turn": turn}
    )
    return turn
