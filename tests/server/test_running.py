"""The server's processes."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress

import pytest

from fourinarow.cli.serve import listen
from tests.support.waiting import eventually

GET = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"


def is_free(address):
    with suppress(OSError), socket.create_server(address):
        return True
    return False


@pytest.mark.slow
def test_workers_free_the_port_when_their_parent_is_killed(tmp_path):
    with listen("127.0.0.1", 0) as free:
        address = free.getsockname()
    command = [sys.executable, "-m", "fourinarow", "serve", "--no-browser", "--workers", "2"]
    command += ["--port", str(address[1]), "--database", str(tmp_path / "four.db")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as parent:
        try:
            parent.stdout.readline()
            with socket.create_connection(address, 90) as peer:
                peer.sendall(GET)
                assert b"200" in peer.recv(20)
            parent.kill()
            eventually(lambda: is_free(address), seconds=60)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(parent.pid, signal.SIGKILL)
