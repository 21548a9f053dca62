"""Play time: milliseconds since 1970, less all the time that the server has been down.

Every clock and wait is counted in it, so an outage is charged to nobody. Each worker writes a
heartbeat. Once any is overdue, play time stands at that heartbeat, whoever reads it, and it moves
again only when a live worker has noted the outage and players have had time to reconnect.
A clock that is put back leaves the heartbeats in the future, and counts as an outage too.
"""

from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select, update

from .. import clock
from ..storage.database import upsert
from ..storage.housekeeping import put_back_waits
from ..storage.tables import downtime, heartbeats

BEAT_MS = 500
LATE_MS = 750
OVERDUE_MS = 2000

_oldest_beat = select(func.min(heartbeats.c.at)).scalar_subquery()
_reading = select(downtime.c.total, downtime.c.resumes_at, _oldest_beat)


class Uptime(NamedTuple):
    down: int = 0  # in all, up to `resumes_at`
    resumes_at: int = 0
    oldest_beat: int | None = None
    put_back: int = 0  # how far the clock has gone back since that beat

    def is_overdue(self, moment: int) -> bool:
        is_late = self.oldest_beat is not None and moment - self.oldest_beat > OVERDUE_MS
        return is_late or self.put_back > 0

    def play_time(self, moment: int) -> int:
        if self.oldest_beat is not None and self.is_overdue(moment):
            moment = self.oldest_beat
        return max(moment, self.resumes_at) - self.down

    def sure_time(self, moment: int) -> int:
        """What deadlines are judged by. A late heartbeat may turn out to be an outage."""
        if self.oldest_beat is None or self.is_overdue(moment):
            return self.play_time(moment)
        return self.play_time(min(moment, self.oldest_beat + LATE_MS))


def read(connection: Connection) -> Uptime:
    down, resumes_at, oldest_beat = connection.execute(_reading).one()
    ahead = (oldest_beat or 0) - clock.now_ms()
    return Uptime(down, resumes_at, oldest_beat, ahead if ahead > OVERDUE_MS else 0)


def play_time(connection: Connection) -> int:
    """Now. It can step back by a few seconds when an outage is found."""
    return read(connection).play_time(clock.now_ms())


def beat(connection: Connection, worker: str, reconnect_ms: int) -> Uptime:
    connection.execute(select(downtime.c.id).with_for_update())  # One worker notes an outage.
    uptime, now = read(connection), clock.now_ms()
    if uptime.is_overdue(now):
        resumes_at = now + reconnect_ms
        total = resumes_at - uptime.play_time(now)
        connection.execute(update(downtime).values(total=total, resumes_at=resumes_at))
        connection.execute(delete(heartbeats))  # The live ones write theirs again.
        if uptime.put_back:
            put_back_waits(connection, uptime.put_back // 1000)
        uptime = Uptime(total, resumes_at)
    mine = upsert(connection, heartbeats).values(worker=worker, at=now)
    connection.execute(mine.on_conflict_do_update(index_elements=["worker"], set_={"at": now}))
    return uptime._replace(oldest_beat=now)
