"""Rate limits by fixed window, counted in the database so that they hold across processes."""

import hashlib
from typing import NamedTuple

from sqlalchemy import Connection, case, select, update

from .. import clock
from ..refusal import Refusal
from ..storage.database import upsert
from ..storage.tables import counters


class Limit(NamedTuple):
    counter: str  # what is counted, and for whom
    allowance: int
    window: int  # seconds, from the first use
    code: str  # of the refusal

    @property
    def _name(self) -> str:
        """A hash, so that the table holds no addresses and no mistyped passwords."""
        return hashlib.sha256(self.counter.encode()).hexdigest()[:32]

    def spend(self, connection: Connection, amount: int = 1) -> None:
        """Count a use, or refuse it. The refusal undoes the transaction, this count included."""
        now = clock.now()
        lapsed = counters.c.resets_at <= now
        used, resets_at = connection.execute(
            upsert(connection, counters)
            .values(name=self._name, used=amount, resets_at=now + self.window)
            .on_conflict_do_update(
                index_elements=["name"],
                set_={
                    "used": case((lapsed, 0), else_=counters.c.used) + amount,
                    "resets_at": case((lapsed, now + self.window), else_=counters.c.resets_at),
                },
            )
            .returning(counters.c.used, counters.c.resets_at)
        ).one()
        if used > self.allowance:
            raise self._refusal(resets_at - now)

    def check(self, connection: Connection) -> None:
        """Refuse if the allowance is spent, without counting a use."""
        spent = (counters.c.name == self._name) & (counters.c.used >= self.allowance)
        wait = (connection.scalar(select(counters.c.resets_at).where(spent)) or 0) - clock.now()
        if wait > 0:
            raise self._refusal(wait)

    def _refusal(self, wait: int) -> Refusal:
        return Refusal(429, self.code, retry_after=wait, wait=wait)

    def refund(self, connection: Connection) -> None:
        mine = (counters.c.name == self._name) & (counters.c.used > 0)
        connection.execute(update(counters).where(mine).values(used=counters.c.used - 1))
