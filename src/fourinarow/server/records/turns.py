"""Notice that a backup has been restored: a device then knows of a turn that the server does not.

A turn is no less than the time, so that none is given twice, even after a restore or a sweep.
"""

from sqlalchemy import Connection, delete, insert, select, update

from .. import clock
from ..accounts.store import Account
from ..storage.tables import device_turns

MOST_DEVICES = 100  # One that is forgotten only sends its records again.


def last_turn(connection: Connection, account: Account, device: str) -> int:
    query = select(device_turns.c.turn).filter_by(player_id=account.id, device=device)
    return connection.scalar(query) or 0


def next_turn(connection: Connection, account: Account, device: str, last: int) -> int:
    """The caller holds the account."""
    own, turn = {"player_id": account.id}, max(last + 1, 1000 * clock.now())
    if last:
        connection.execute(update(device_turns).filter_by(device=device, **own).values(turn=turn))
        return turn
    latest = select(device_turns.c.device).filter_by(**own).order_by(device_turns.c.turn.desc())
    surplus = device_turns.c.device.in_(latest.offset(MOST_DEVICES - 1).correlate(None))
    connection.execute(delete(device_turns).filter_by(**own).where(surplus))
    connection.execute(insert(device_turns).values(device=device, turn=turn, **own))
    return turn
