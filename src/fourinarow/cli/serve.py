"""fourinarow serve"""

import contextlib
import errno
import socket
import threading
import webbrowser
from typing import Annotated

import typer

from .failure import CommandError

# Fixed, because a browser keeps its games and points by origin, and the port is part of that.
DEFAULT_PORT = 4004


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = f"port {port} is in use; stop the program that has it, or pass --port"
            raise CommandError(message) from None
        raise CommandError(f"cannot listen on {host} port {port}: {error}") from None


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port.")] = DEFAULT_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Run the game and its server."""
    import uvicorn

    from ..server.app import create_app

    app = create_app()
    with listen(host, port) as listener:
        shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(
            host, f"[{host}]" if ":" in host else host
        )
        address = f"http://{shown}:{listener.getsockname()[1]}/"
        print(f"Four in a Row is at {address} (Ctrl-C stops it)", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
