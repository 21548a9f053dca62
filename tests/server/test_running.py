"""The server's processes."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from fourinarow.cli.serve import listen

GET = b"GET / HTTP/1.1\r\nHost: here\r\n\r\n"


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
            for _ in range(600):
                with suppress(OSError), socket.create_server(address):
                    return
                time.sleep(0.1)
            pytest.fail("the port is still taken")
        finally:
            with suppress(ProcessLookupError):
                os.killpg(parent.pid, signal.SIGKILL)
