"""Run the server on a socket, in one process or several."""

import contextlib
import socket
from functools import partial

import uvicorn
from uvicorn.supervisors import Multiprocess

from .app import create_app
from .settings import Settings


def run(settings: Settings, listener: socket.socket) -> None:
    config = uvicorn.Config(
        partial(create_app, settings),
        factory=True,
        workers=settings.workers,
        log_level="warning",
        proxy_headers=False,  # Left on, it would believe any program on this machine.
        server_header=False,
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=30,
    )
    with contextlib.suppress(KeyboardInterrupt):
        if settings.workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run([listener])
