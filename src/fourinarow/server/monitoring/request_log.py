"""One line of JSON for each request, written off the event loop so that no player waits for it."""

import io
import json
import logging
import os
import queue
import sys
import threading
from datetime import UTC, datetime
from functools import partial
from logging.handlers import QueueListener, WatchedFileHandler

from ..occasional_log import OccasionalLog
from .exchanges import Exchange

BACKLOG = 10_000  # lines
CLOSING_SECONDS = 2


def open_log(destination: str) -> io.TextIOWrapper:
    """Unbuffered and appending, so that each line lands whole among other workers' lines."""
    if destination == "-":
        file = io.FileIO(sys.stdout.fileno(), "w", closefd=False)
    else:
        file = io.FileIO(os.path.expanduser(destination), "a", opener=partial(os.open, mode=0o640))
    return io.TextIOWrapper(file, "ascii", newline="\n", write_through=True)


class LogFile(WatchedFileHandler):
    """It follows a rotation, and opens the file again after a fault."""

    def _open(self) -> io.TextIOWrapper:
        return open_log(self.baseFilename)


class RequestLog(QueueListener):
    def __init__(self, destination: str) -> None:
        self._records: queue.Queue[logging.LogRecord | None] = queue.Queue(BACKLOG)
        super().__init__(self._records)
        self._destination, self._faults = destination, OccasionalLog(logging.ERROR)
        self._output = (
            logging.StreamHandler(open_log(destination))
            if destination == "-"
            else LogFile(os.path.expanduser(destination), delay=True)
        )
        self._output.handleError = self._report_fault  # type: ignore[method-assign]
        self.start()

    def record(self, exchange: Exchange) -> None:
        now = datetime.now(UTC).isoformat(timespec="milliseconds")
        fields = {"time": now, **exchange._asdict(), "seconds": round(exchange.seconds, 4)}
        line = json.dumps({name: value for name, value in fields.items() if value is not None})
        try:
            self._records.put_nowait(logging.makeLogRecord({"msg": line}))
        except queue.Full:
            self._report_loss("it takes them too slowly")

    def handle(self, record: logging.LogRecord) -> None:
        try:
            # Without the handler's lock, which Python would wait for as it exits.
            self._output.emit(record)
        except OSError:  # in opening the file
            self._report_fault(record)

    def enqueue_sentinel(self) -> None:
        self._records.put(None)  # It waits for room.

    def close(self) -> None:
        """Finish writing, unless the destination has stalled."""
        stopping = threading.Thread(target=self.stop, daemon=True)
        stopping.start()
        stopping.join(CLOSING_SECONDS)
        self._output.close()

    def _report_fault(self, record: logging.LogRecord) -> None:
        self._report_loss(getattr(sys.exception(), "strerror", None))

    def _report_loss(self, cause: str | None) -> None:
        self._faults.say(f"The request log {self._destination} is losing lines: {cause}")
