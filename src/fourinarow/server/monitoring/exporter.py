"""Serve all the workers' metrics from the first process, on a port of their own."""

import os
import shutil
import socket
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import uvicorn
from prometheus_client import CollectorRegistry, make_asgi_app
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead
from uvicorn.supervisors import Multiprocess

from ..guards.deadline import HttpWithDeadline
from ..settings import Settings
from ..storage.database import Database
from .database_metrics import DatabaseMetrics

# The library reads this as it is imported, so it affects the workers and not their parent.
FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"

# What this process would export. A lone worker is the first process, and needs no folder.
REGISTRY = CollectorRegistry()


def remove_shared_folder() -> None:
    shutil.rmtree(os.environ[FOLDER_VARIABLE], ignore_errors=True)


@contextmanager
def exporting(settings: Settings, listener: socket.socket) -> Iterator[None]:
    """Workers must start inside this block."""
    with ExitStack() as stack:
        if settings.workers > 1:
            os.environ[FOLDER_VARIABLE] = tempfile.mkdtemp(prefix="fourinarow-metrics-")
            stack.callback(remove_shared_folder)
            MultiProcessCollector(REGISTRY)  # type: ignore[no-untyped-call]
        database = Database(settings.database)
        stack.callback(database.engine.dispose)
        REGISTRY.register(DatabaseMetrics(database))
        config = uvicorn.Config(
            make_asgi_app(REGISTRY),
            http=HttpWithDeadline,
            ws="none",
            lifespan="off",
            log_level="warning",
            server_header=False,
            timeout_graceful_shutdown=1,
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            yield
        finally:
            server.should_exit = True
            thread.join()


class SupervisorWithMetrics(Multiprocess):
    """Drops the gauges of a worker that has gone. Its counts stay, so no total ever falls."""

    _known: frozenset[int | None] = frozenset()

    def keep_subprocess_alive(self) -> None:
        super().keep_subprocess_alive()
        running = frozenset(process.pid for process in self.processes)
        for pid in self._known - running:
            mark_process_dead(pid)  # type: ignore[no-untyped-call]
        self._known = running
