"""Run the server on a socket, in one process or several."""

import contextlib
import gc
import multiprocessing
import signal
import socket
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

import uvicorn
import watchfiles
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from .app import create_app
from .guards.deadline import HttpWithDeadline
from .monitoring.exporter import REGISTRY, SupervisorWithMetrics, exporting, remove_shared_folder
from .monitoring.worker import monitored
from .settings import Settings

LARGEST_MESSAGE = 1024  # bytes, over a WebSocket
PACKAGE = Path(__file__).parents[1]


def allow_open_files(wanted: int) -> None:
    """The usual limit of 1,024 would run out long before the connections that we allow."""
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < most:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def stop_with_parent(tidy_up: Callable[[], None] | None = None) -> None:
    """A parent that is killed cannot stop its workers, and they would keep the port."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            if tidy_up:
                tidy_up()
            signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()


def start_worker(settings: Settings) -> ASGIApp:
    shares_metrics = settings.metrics_port and settings.workers > 1
    stop_with_parent(remove_shared_folder if shares_metrics else None)
    app = monitored(create_app(settings), settings, REGISTRY)
    # A full collection walks every open connection, and meanwhile no move is delivered.
    gc.freeze()
    gc.set_threshold(20_000, 5, 100)
    return app


def run(
    settings: Settings, listener: socket.socket, for_metrics: socket.socket | None = None
) -> None:
    allow_open_files(2 * settings.connections)
    config = uvicorn.Config(
        partial(start_worker, settings),
        factory=True,
        workers=settings.workers,
        http=HttpWithDeadline,
        log_level="warning",
        proxy_headers=False,  # Left on, it would believe any program on this machine.
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # It would cost each connection more memory than all else.
        ws_ping_interval=10,
        ws_ping_timeout=15,
        server_header=False,
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=30,
    )
    metrics = exporting(settings, for_metrics) if for_metrics else contextlib.nullcontext()
    with contextlib.suppress(KeyboardInterrupt), metrics:
        if settings.workers > 1:
            stop_with_parent()  # It has one under --reload.
            supervisor = SupervisorWithMetrics if for_metrics else Multiprocess
            supervisor(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run([listener])


def run_and_reload(
    settings: Settings, listener: socket.socket, for_metrics: socket.socket | None = None
) -> None:
    """Start afresh when any file of the package changes. Meanwhile requests wait on the socket."""
    watchfiles.run_process(
        PACKAGE,
        target=run,
        args=(settings, listener, for_metrics),
        callback=lambda _changes: print("A file has changed: reloading", flush=True),
    )
