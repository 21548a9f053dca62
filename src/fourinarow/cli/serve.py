"""fourinarow serve"""

import errno
import socket
import sys
import threading
import time
import webbrowser
from contextlib import ExitStack, nullcontext
from ipaddress import ip_address
from typing import TYPE_CHECKING, Annotated

import typer

from .failure import CommandError, warn
from .server_options import DatabaseOption, read_settings, storage_failures

if TYPE_CHECKING:
    from ..server.settings import Settings

DUMP_SECONDS = 30


def local_address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def announce_to_network(port: int) -> None:
    import segno

    from ..server.games.addresses import home_network_address

    host = home_network_address()
    if host is None:
        print("This computer is not on a network, so no other device can join.", flush=True)
        return
    address = f"http://{host}:{port}/"
    print(f"On this network, phones can open {address} or scan this:")
    segno.make_qr(address).terminal(compact="utf" in sys.stdout.encoding.lower(), border=2)
    sys.stdout.flush()


def say_who_can_sign_in(settings: "Settings", listening_at: str) -> None:
    if ip_address(listening_at).is_loopback and not settings.public_url.startswith("http:"):
        return
    if settings.allow_plain_http:
        print("Passwords are taken over plain HTTP, where others on the network can read them.")
    else:
        print(
            "Over plain HTTP, other devices can play as guests but cannot sign in, since others on "
            "the network could read their passwords.\nServe HTTPS through a proxy that is in "
            "FOURINAROW_TRUSTED_PROXIES, or pass --allow-plain-http."
        )
    sys.stdout.flush()


def listen(host: str, port: int, remedy: str = "pass --port") -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port),
            family=family,
            backlog=2048,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = f"port {port} is in use; stop the program that has it, or {remedy}"
            raise CommandError(message) from None
        raise CommandError(f"cannot listen on {host} port {port}: {error}") from None
    # Connections inherit this. Without it, each small answer waits for a delayed acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def listen_for_metrics(host: str, port: int | None) -> socket.socket | nullcontext[None]:
    return listen(host, port, "change FOURINAROW_METRICS_PORT") if port else nullcontext()


def check_request_log(destination: str) -> None:
    from ..server.monitoring.request_log import open_log

    try:
        open_log(destination).close()
    except OSError as error:
        message = f"FOURINAROW_REQUEST_LOG: cannot write to {destination}: {error.strerror}"
        raise CommandError(message) from None


def allow_dump(command: str) -> None:
    """A person is asked. A service that nobody watches goes on by itself."""
    warn("this release upgrades the database, and there is no way back without a dump. Run:")
    print(f"  {command}", file=sys.stderr, flush=True)
    if sys.stdin.isatty():
        typer.confirm("Upgrade it now?", abort=True, err=True)
        return
    warn(f"upgrading in {DUMP_SECONDS} seconds, or when a dump that has begun by then has ended")
    time.sleep(DUMP_SECONDS)


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int | None, typer.Option(help="The port.", show_default="4004")] = None,
    database: DatabaseOption = None,
    workers: Annotated[int | None, typer.Option(help="Server processes.", show_default="1")] = None,
    allow_plain_http: Annotated[
        bool,
        typer.Option(
            "--allow-plain-http",
            help="Take passwords from other machines without HTTPS. Others on the network can "
            "read them.",
        ),
    ] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    reload: Annotated[
        bool, typer.Option("--reload", help="Restart when a source file changes.")
    ] = False,
) -> None:
    """Run the game and its server. Settings also come from FOURINAROW_* variables."""
    settings = read_settings(
        host=host,
        port=port,
        database=database,
        workers=workers,
        allow_plain_http=allow_plain_http or None,
    )
    if settings.request_log:
        check_request_log(settings.request_log)
    with (
        listen(settings.host, settings.port) as listener,
        listen_for_metrics(settings.metrics_host, settings.metrics_port) as for_metrics,
        ExitStack() as stack,
    ):
        from ..server.games.addresses import EVERY_INTERFACE
        from ..server.running import run, run_and_reload
        from ..server.upkeep import looked_after

        with storage_failures():
            stack.enter_context(looked_after(settings, allow_dump))
        address = local_address(listener)
        print(f"Four in a Row is at {address} (Ctrl-C stops it)", flush=True)
        if settings.host in EVERY_INTERFACE:
            announce_to_network(listener.getsockname()[1])
        say_who_can_sign_in(settings, listener.getsockname()[0])
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        (run_and_reload if reload else run)(settings, listener, for_metrics)
