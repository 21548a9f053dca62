"""Keep a week of the request log: today's lines, and a file for each day before.

One process does this. The rotating handlers of `logging` would lose lines with several workers.
"""

import glob
import re
import shutil
from contextlib import suppress
from pathlib import Path

from ...content.lifetimes import REQUEST_LOG_DAYS
from .. import clock
from ..storage.faults import failing_as
from .request_log import open_log

DAY_PATTERN = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"


def _first_day(log: Path) -> str | None:
    if not log.exists():
        return None
    with log.open(encoding="ascii", errors="replace") as lines:
        found = re.search(f'"time": "({DAY_PATTERN})', lines.read(4096))
    return found[1] if found else None


def _move_lines(log: Path, target: Path) -> None:
    with suppress(PermissionError):  # Windows cannot rename an open file.
        if not target.exists():
            log.rename(target)  # The workers then start a new one.
            return
    with log.open("r+b") as lines, open_log(str(target)) as kept:
        shutil.copyfileobj(lines, kept.buffer)
        lines.truncate(0)


def trim_log(log: Path) -> None:
    with failing_as(f"The request log {log} was not trimmed"):
        now = clock.now()
        for earlier in log.parent.glob(f"{glob.escape(log.name)}.{DAY_PATTERN}"):
            # Its first line is up to a day older than its last.
            if abs(now - earlier.stat().st_mtime) >= (REQUEST_LOG_DAYS - 1) * clock.DAY:
                earlier.unlink()
        if (day := _first_day(log)) not in (None, f"{clock.as_datetime(now):%Y-%m-%d}"):
            _move_lines(log, log.with_name(f"{log.name}.{day}"))
