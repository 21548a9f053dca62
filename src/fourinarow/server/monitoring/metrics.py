"""What each worker counts. exporter.py adds the workers up."""

import asyncio
from collections.abc import Iterable
from typing import NoReturn

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram
from starlette.datastructures import State

from ..refusal import MESSAGE_TOO_LARGE, MESSAGES
from .exchanges import SOCKET, Exchange

LIMITS = {code for code in MESSAGES if code.startswith("too_many_") or code.endswith("_full")}
LIMITS |= {"sign_in_busy", "body_too_large", MESSAGE_TOO_LARGE}
BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)
SAMPLE_SECONDS = 0.5


class Metrics:
    def __init__(self, registry: CollectorRegistry) -> None:
        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(name, meaning, registry=registry, multiprocess_mode="livesum")

        self._requests = Counter(
            "fourinarow_requests",
            "Requests answered and sockets ended.",
            ["method", "route", "status"],
            registry=registry,
        )
        self._durations = Histogram(
            "fourinarow_request_duration_seconds",
            "The time taken to answer a request.",
            ["method", "route"],
            buckets=BUCKETS,
            registry=registry,
        )
        self._failures = Counter(
            "fourinarow_failures", "Requests and sockets that met a bug.", registry=registry
        )
        self._refusals = Counter(
            "fourinarow_refusals",
            "Requests and sockets refused by a limit.",
            ["limit"],
            registry=registry,
        )
        self._waiting_writes = gauge("fourinarow_waiting_writes", "Writes not yet on disk.")
        self._sockets = gauge("fourinarow_sockets", "Open WebSockets.")
        gauge("fourinarow_workers", "Running workers.").set(1)
        for limit in LIMITS:
            self._refusals.labels(limit)  # Prometheus sees no increase in a series' first sample.

    def expect(self, routes: Iterable[tuple[str, str]]) -> None:
        """Start each method and route's count of 503s at 0, so that the first is an increase."""
        for method, route in routes:
            self._requests.labels(method, route, 503)

    def record(self, exchange: Exchange) -> None:
        self._requests.labels(exchange.method, exchange.route, exchange.status).inc()
        if exchange.method != SOCKET:
            self._durations.labels(exchange.method, exchange.route).observe(exchange.seconds)
        if exchange.status == 500:
            self._failures.inc()
        if exchange.refusal in LIMITS:
            self._refusals.labels(exchange.refusal).inc()

    async def keep_sampling(self, parts: State) -> NoReturn:
        """A scrape is answered by another process, which cannot ask this one."""
        while True:
            results = parts.verifiers.statistics().tasks_waiting
            actions = parts.broadcaster.waiting_actions
            self._waiting_writes.set(parts.database.waiting_writes + results + actions)
            self._sockets.set(parts.broadcaster.open_sockets)
            await asyncio.sleep(SAMPLE_SECONDS)
