"""Figures of the whole database. They are read once for a scrape, however many workers run."""

import math
from collections.abc import Iterator
from typing import get_args

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import SQLAlchemyError

from .. import clock
from ..games.room import Kind
from ..storage.backup import Backups
from ..storage.database import Database
from ..storage.faults import StorageError
from ..storage.health import check_health
from ..storage.tables import games, rooms

LIVE_FOR = 10 * clock.MINUTE  # Friends may leave a game with no clock for weeks.


def live_games(connection: Connection) -> dict[str, int]:
    is_current = (games.c.room_code == rooms.c.code) & (games.c.number == rooms.c.game)
    is_active = games.c.deadline.is_not(None) | (rooms.c.changed_at > clock.now() - LIVE_FOR)
    by_kind = (
        select(rooms.c.kind, func.count())
        .join_from(rooms, games, is_current)
        .where(rooms.c.guest_hash.is_not(None), games.c.ended_by.is_(None), is_active)
        .group_by(rooms.c.kind)
    )
    return dict.fromkeys(get_args(Kind), 0) | dict(connection.execute(by_kind).all())


class DatabaseMetrics(Collector):
    def __init__(self, database: Database) -> None:
        self._database = database

    def collect(self) -> Iterator[GaugeMetricFamily]:
        live = GaugeMetricFamily("fourinarow_live_games", "Online games in play.", labels=["kind"])
        is_up = True
        try:
            check_health(self._database)
            with self._database.reading() as connection:
                for kind, count in live_games(connection).items():
                    live.add_metric([kind], count)
        except (SQLAlchemyError, StorageError):
            is_up = False
        yield live
        yield GaugeMetricFamily("fourinarow_database_up", "1 if it can be used.", int(is_up))
        if self._database.file:
            made = [b.made_at for b in Backups(self._database.file).listed() if b.is_checked]
            age = clock.now() - made[-1] if made else math.inf
            yield GaugeMetricFamily("fourinarow_backup_age_seconds", "Of the newest one.", age)
