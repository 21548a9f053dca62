"""Check a pupil's pictures or card.

There are only 1,320 sets of pictures, so it is the limits that keep them safe. A wrong set slows
down its device. A script can change its cookie, so devices share allowances too: those that the
class has used, and the others by address. Only wrong pictures count, and a card is never held up.
"""

import secrets

from sqlalchemy import Connection

from ..accounts import devices
from ..accounts import store as accounts
from ..accounts.store import Account, hashed
from ..guards.caller import Caller
from ..guards.guessing import GUESSING_WINDOW
from ..guards.limits import GrowingWait, Limit
from ..storage.database import take_lock
from . import store
from .store import Pupil

# In a window. One device's waits keep it to about half of the smallest, so it locks nobody out.
WRONG_FOR_A_PUPIL, WRONG_FOR_A_CLASS = 30, 100
SHARES_OF_KNOWN_DEVICES = 3  # A whole trolley of tablets may be tapped at random.
ADDRESSES_TO_LOCK_A_CLASS = 4


def knows_device(connection: Connection, class_id: int, device: str) -> bool:
    """Whether any of its pupils has signed in there."""
    if not device:
        return False
    public_ids = {own: public for own, public, _ in store.names_in(connection, class_id)}
    return devices.is_known_to_any(connection, public_ids, device)


def with_card(connection: Connection, class_id: int, card: str) -> Pupil | None:
    given = hashed(card.encode(errors="replace").decode())
    for pupil in store.pupils_of(connection, class_id):
        if secrets.compare_digest(hashed(pupil.card), given):
            return pupil
    return None


def _limits(
    connection: Connection, caller: Caller, class_id: int, pupil: Pupil
) -> list[Limit | GrowingWait]:
    is_known = knows_device(connection, class_id, caller.device)
    who, shares = ("known devices", SHARES_OF_KNOWN_DEVICES) if is_known else (caller.address, 1)
    allowances = {
        # With the card in it, new pictures start the count again.
        f"pictures by {who} for {pupil.card}": shares * WRONG_FOR_A_PUPIL,
        f"pictures by {who} in {class_id}": shares * WRONG_FOR_A_CLASS,
    }
    if not is_known:
        allowances[f"pictures in {class_id}"] = ADDRESSES_TO_LOCK_A_CLASS * WRONG_FOR_A_CLASS
    return [
        GrowingWait(f"pictures on {caller.device}", GUESSING_WINDOW, "too_many_pictures"),
        *(Limit(*each, GUESSING_WINDOW, "too_many_pictures") for each in allowances.items()),
    ]


def with_pictures(
    connection: Connection, caller: Caller, class_id: int, public_id: str, pictures: list[str]
) -> Pupil | None:
    """None if they are wrong, which the transaction must then go on to store."""
    take_lock(connection, f"pictures {class_id}")  # or many guesses at once would all be checked
    pupil = store.pupil_in(connection, class_id, public_id)
    limits = _limits(connection, caller, class_id, pupil)
    for limit in limits:
        limit.check(connection)
    if pictures == pupil.pictures:
        return pupil
    for limit in limits:
        limit.spend(connection)
    return None


def account_of(connection: Connection, pupil: Pupil) -> Account:
    """As it stood with that card, so that no session starts if there is a newer one."""
    return accounts.read(connection, pupil.id)._replace(password_hash=hashed(pupil.card))
