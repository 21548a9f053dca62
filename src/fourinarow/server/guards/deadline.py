"""Close a connection whose request never arrives whole.

Uvicorn has no setting for this: its keep-alive timer starts only after an answer, and any byte
stops it.
"""

import asyncio
import logging

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from ..occasional_log import OccasionalLog

REQUEST_SECONDS = 20

log = OccasionalLog(logging.WARNING)


class HttpWithDeadline(HttpToolsProtocol):
    _request_timer: asyncio.TimerHandle | None = None

    def _start_timer(self) -> None:
        if self._request_timer is None:
            self._request_timer = self.loop.call_later(REQUEST_SECONDS, self._give_up)

    def _stop_timer(self) -> None:
        if self._request_timer is not None:
            self._request_timer.cancel()
            self._request_timer = None

    def _give_up(self) -> None:
        log.say(f"Closing connections that sent no whole request in {REQUEST_SECONDS} seconds")
        self.transport.abort()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()

    def data_received(self, data: bytes) -> None:
        self._start_timer()  # Blank lines begin no message.
        super().data_received(data)

    def on_message_begin(self) -> None:
        self._start_timer()  # One packet may end a request and begin the next.
        super().on_message_begin()

    def on_message_complete(self) -> None:
        self._stop_timer()
        if self.cycle is not None and self.cycle.response_complete:
            self._start_timer()  # It was answered early, so no keep-alive timer will follow.
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._stop_timer()
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)
