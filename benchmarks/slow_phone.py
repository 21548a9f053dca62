"""A slow phone's link to a server, over HTTP/1.1 or HTTP/2.

The delay is in a relay and not in the browser's own throttling, which leaves out handshakes and
the service worker's downloads.
"""

import asyncio
import base64
import hashlib
import os
import socket
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import hosting_programs
from tools.local_server import STARTUP_SECONDS, free_port

ROUND_TRIP_SECONDS = 0.15
BYTES_A_SECOND = 1_600_000 / 8
PROCESSOR_SLOWDOWN = 4
PACKET_BYTES = 1460

NEW_CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
    " -subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout key.pem -out cert.pem"
)
PUBLIC_KEY = "openssl pkey -in key.pem -pubout -outform der"
CADDYFILE = """{{
    admin off
    auto_https off
    default_bind 127.0.0.1
    log {{
        level FATAL
    }}
}}
https://localhost:{port} {{
    tls cert.pem key.pem
    reverse_proxy 127.0.0.1:{server}
}}
"""


class Wire:
    """One direction of the link. Every connection's packets wait in the same queue."""

    def __init__(self) -> None:
        self.free_at = 0.0

    async def carry(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, not_before: float
    ) -> None:
        loop = asyncio.get_running_loop()
        arrival = 0.0
        with suppress(OSError):
            while packet := await source.read(PACKET_BYTES):
                self.free_at = max(self.free_at, loop.time()) + len(packet) / BYTES_A_SECOND
                sent = max(self.free_at, not_before)
                arrival = max(sent + ROUND_TRIP_SECONDS / 2, arrival + 1e-6)  # Ties lose order.
                loop.call_at(arrival, deliver, sink, packet)
        await asyncio.sleep(arrival - loop.time() + 0.001)
        sink.close()


def deliver(sink: asyncio.StreamWriter, packet: bytes) -> None:
    if not sink.is_closing():
        sink.write(packet)


@contextmanager
def slow_link(port: int) -> Iterator[int]:
    """Another port for a server on loopback, with an empty queue."""
    up, down, done = Wire(), Wire(), threading.Event()

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        greeted = asyncio.get_running_loop().time() + ROUND_TRIP_SECONDS  # TCP's handshake
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                up.carry(reader, far_writer, greeted), down.carry(far_reader, writer, greeted)
            )

    async def relay(listener: socket.socket) -> None:
        server = await asyncio.start_server(connect, sock=listener)
        await asyncio.to_thread(done.wait)
        server.close()

    # Only a socket that names its protocol is given TCP_NODELAY by asyncio.
    with socket.socket(proto=socket.IPPROTO_TCP) as listener:
        listener.bind(("127.0.0.1", 0))
        listener.listen()
        thread = threading.Thread(target=asyncio.run, args=[relay(listener)])
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            done.set()
            thread.join()


def wait_until_open(port: int) -> None:
    deadline = time.monotonic() + STARTUP_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    raise RuntimeError("Caddy did not start")


@contextmanager
def behind_caddy(server_port: int) -> Iterator[tuple[int, str]]:
    """A port that speaks HTTP/2, and the flag with which Chromium trusts it.

    Merely ignoring the certificate's errors would turn off the browser's cache.
    """
    caddy, port = hosting_programs.find("caddy"), free_port()
    if caddy is None:
        raise RuntimeError("Caddy is missing: `python -m tools.hosting_programs` installs it.")
    with TemporaryDirectory() as folder:
        subprocess.run(NEW_CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
        key = subprocess.check_output(PUBLIC_KEY.split(), cwd=folder)
        digest = base64.b64encode(hashlib.sha256(key).digest()).decode()
        Path(folder, "Caddyfile").write_text(CADDYFILE.format(port=port, server=server_port))
        homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), folder)
        with subprocess.Popen(
            [caddy, "run"], cwd=folder, env=os.environ | homes, stderr=subprocess.DEVNULL
        ) as proxy:
            try:
                wait_until_open(port)
                yield port, f"--ignore-certificate-errors-spki-list={digest}"
            finally:
                proxy.kill()
