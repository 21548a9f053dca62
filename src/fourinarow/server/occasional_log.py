"""Log a fault that may come a thousand times a minute, without burying the other lines."""

import logging
import time

QUIET_SECONDS = 60


class OccasionalLog:
    def __init__(self, level: int) -> None:
        self._level = level
        self._said_at: dict[str, float] = {}

    def say(self, line: str) -> None:
        now = time.monotonic()
        self._said_at = {said: at for said, at in self._said_at.items() if now - at < QUIET_SECONDS}
        if line not in self._said_at:
            self._said_at[line] = now
            logging.getLogger("uvicorn.error").log(self._level, "%s", line)
