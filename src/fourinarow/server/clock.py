"""Time as the database keeps it: whole seconds since 1970, in UTC."""

import time
from datetime import UTC, datetime

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def now() -> int:
    return int(time.time())


def now_ms() -> int:
    """For games' clocks."""
    return int(time.time() * 1000)


def as_datetime(moment: int) -> datetime:
    return datetime.fromtimestamp(moment, UTC)


def week_of(moment: int) -> int:
    """Weeks run from Monday and count from 1. The first of January 1970 was a Thursday."""
    return (moment // DAY + 3) // 7 + 1
