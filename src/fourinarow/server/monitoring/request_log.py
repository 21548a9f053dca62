"""One line of JSON for each request, written off the event loop so that no player waits for it."""

import json
import logging
import os
import queue
import sys
import threading
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import BinaryIO

from ..occasional_log import OccasionalLog
from .exchanges import Exchange

BACKLOG = 10_000  # lines
CLOSING_SECONDS = 2


def open_log(destination: str) -> BinaryIO:
    """Unbuffered and appending, so that each line lands whole among other workers' lines."""
    if destination == "-":
        return open(sys.stdout.fileno(), "wb", buffering=0, closefd=False)
    not_for_everyone = partial(os.open, mode=0o640)
    return open(os.path.expanduser(destination), "ab", buffering=0, opener=not_for_everyone)


def line_of(exchange: Exchange) -> bytes:
    fields = {"time": datetime.now(UTC).isoformat(timespec="milliseconds"), **exchange._asdict()}
    fields["seconds"] = round(exchange.seconds, 4)
    given = {name: value for name, value in fields.items() if value is not None}
    return f"{json.dumps(given)}\n".encode()


class RequestLog:
    def __init__(self, destination: str) -> None:
        self._destination = destination
        self._lines: queue.Queue[bytes | None] = queue.Queue(BACKLOG)
        self._faults = OccasionalLog(logging.ERROR)
        self._writer = threading.Thread(target=self._write_lines, daemon=True)
        self._writer.start()

    def record(self, exchange: Exchange) -> None:
        try:
            self._lines.put_nowait(line_of(exchange))
        except queue.Full:
            self._report_loss("it takes them too slowly")

    def close(self) -> None:
        """Finish writing, unless the destination has stalled."""
        with suppress(queue.Full):
            self._lines.put(None, timeout=CLOSING_SECONDS)
            self._writer.join(CLOSING_SECONDS)

    def _write_lines(self) -> None:
        while line := self._lines.get():
            try:
                # Opened for each line, so it follows any rotation and recovers from any fault.
                with open_log(self._destination) as log:
                    log.write(line)
            except OSError as error:
                self._report_loss(error.strerror)

    def _report_loss(self, cause: str | None) -> None:
        self._faults.say(f"The request log {self._destination} is losing lines: {cause}")
