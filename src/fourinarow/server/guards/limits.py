"""Rate limits by fixed window, counted in the database so that they hold across processes."""

import hashlib
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, select, update

from .. import clock
from ..refusal import Refusal
from ..storage.database import upsert, upserts
from ..storage.tables import counters

LONGEST_ATTEMPT = clock.MINUTE  # After this, the places of a worker that died are free again.
FREE_TRIES, FIRST_WAIT, LONGEST_WAIT = 5, 5, 2 * clock.MINUTE

_lapsed = counters.c.resets_at <= bindparam("now")
_spending = {
    dialect: adding.on_conflict_do_update(
        index_elements=["name"],
        set_={
            "used": case((_lapsed, 0), else_=counters.c.used) + adding.excluded.used,
            "resets_at": case((_lapsed, adding.excluded.resets_at), else_=counters.c.resets_at),
        },
    ).returning(counters.c.used, counters.c.resets_at)
    for dialect, adding in upserts(counters).items()
}
_current = select(counters.c.used, counters.c.resets_at).where(
    counters.c.name == bindparam("name"), ~_lapsed
)


class Crowded(Exception):
    """What is left of an allowance is held by attempts that have not ended."""


def _stored_name(counter: str) -> str:
    return hashlib.sha256(counter.encode()).hexdigest()[:32]


def _count(connection: Connection, name: str) -> tuple[int, int]:
    """What has been used in the current window, and when that ends."""
    row = connection.execute(_current, {"name": name, "now": clock.now()}).first()
    return (row.used, row.resets_at) if row else (0, 0)


def _take_one_off(connection: Connection, name: str) -> None:
    mine = (counters.c.name == name) & (counters.c.used > 0)
    connection.execute(update(counters).where(mine).values(used=counters.c.used - 1))


class Limit(NamedTuple):
    counter: str  # what is counted, and for whom: an address or a name only as a keyed digest
    allowance: int
    window: int  # seconds, from the first use
    code: str  # of the refusal

    @property
    def _name(self) -> str:
        return _stored_name(self.counter)

    def spend(self, connection: Connection, amount: int = 1) -> None:
        """Count a use, or refuse it. The refusal undoes the transaction, this count included."""
        now = clock.now()
        use = {"name": self._name, "used": amount, "resets_at": now + self.window, "now": now}
        used, resets_at = connection.execute(_spending[connection.dialect.name], use).one()
        if used > self.allowance:
            raise self._refusal(resets_at - now)

    def refusal_of(self, connection: Connection, amount: int = 1) -> Refusal | None:
        """What `spend` would raise. This counts nothing."""
        used, resets_at = _count(connection, self._name)
        wait = resets_at - clock.now()
        return self._refusal(wait) if wait > 0 and used + amount > self.allowance else None

    def check(self, connection: Connection, amount: int = 1) -> None:
        if refusal := self.refusal_of(connection, amount):
            raise refusal

    @property
    def _places(self) -> str:
        return f"{self._name} places"

    def begin_attempt(self, connection: Connection) -> None:
        """Hold a place for something that will count only if it fails.

        Failures and places together stay within the allowance. `Crowded` means that a place may
        soon be free; like a refusal, it must undo the transaction.
        """
        now = clock.now()
        held = case((counters.c.resets_at <= now, 0), else_=counters.c.used) + 1
        lease = {"resets_at": now + LONGEST_ATTEMPT}
        places = connection.execute(
            upsert(connection, counters)
            .values(name=self._places, used=1, **lease)
            .on_conflict_do_update(index_elements=["name"], set_={"used": held, **lease})
            .returning(counters.c.used)
        ).scalar_one()
        self.check(connection)
        failures, _ = _count(connection, self._name)
        if failures + places > self.allowance:
            raise Crowded

    def end_attempt(self, connection: Connection, failed: bool) -> None:
        _take_one_off(connection, self._places)
        if failed:
            self.spend(connection)

    def _refusal(self, wait: int) -> Refusal:
        return Refusal(429, self.code, retry_after=wait, wait=wait)


class GrowingWait(NamedTuple):
    """After a few failures each must be followed by a wait, which is twice the one before."""

    counter: str
    window: int  # seconds, from the latest failure, until they are all forgotten
    code: str

    def _read(self, connection: Connection) -> tuple[int, int]:
        """How many failures there have been, and when the latest was."""
        failures, resets_at = _count(connection, _stored_name(self.counter))
        return failures, resets_at - self.window

    def check(self, connection: Connection) -> None:
        failures, latest = self._read(connection)
        if failures >= FREE_TRIES:
            wait = latest + min(FIRST_WAIT << (failures - FREE_TRIES), LONGEST_WAIT) - clock.now()
            if wait > 0:
                raise Refusal(429, self.code, retry_after=wait, wait=wait)

    def spend(self, connection: Connection) -> None:
        row = {"used": self._read(connection)[0] + 1, "resets_at": clock.now() + self.window}
        storing = upsert(connection, counters).values(name=_stored_name(self.counter), **row)
        connection.execute(storing.on_conflict_do_update(index_elements=["name"], set_=row))
