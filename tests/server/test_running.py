"""Connections that stall, a parent that is killed, and a proxy seen over IPv6."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress

import pytest
import uvicorn
from fastapi import FastAPI, WebSocket
from websockets.sync.client import connect as open_socket

from fourinarow.cli.serve import listen
from fourinarow.server.guards import deadline
from tests.support.api import PASSWORD

GET = b"GET / HTTP/1.1\r\nHost: here\r\n\r\n"
POST = b"POST / HTTP/1.1\r\nHost: here\r\nContent-Length: 9\r\n\r\n"


@pytest.fixture
def hasty_port(monkeypatch):
    monkeypatch.setattr(deadline, "REQUEST_SECONDS", 2)
    app = FastAPI()

    @app.post("/")
    def take(body: dict): ...

    @app.websocket("/")
    async def echo(peer: WebSocket):
        await peer.accept()
        await peer.send_text(await peer.receive_text())

    config = uvicorn.Config(
        app, http=deadline.HttpWithDeadline, log_config=None, timeout_keep_alive=600
    )
    server = uvicorn.Server(config)
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        yield listener.getsockname()[1]
        server.should_exit = True
        thread.join()


def test_stalled_requests_are_closed_and_logged_but_websockets_stay(hasty_port, caplog):
    with open_socket(f"ws://127.0.0.1:{hasty_port}/", proxy=None) as live, ExitStack() as stack:
        peers = []
        for sent in (b"", b"\r\n", GET[:20], POST + b"{", GET + GET[:20]):
            peers.append(
                stack.enter_context(socket.create_connection(("127.0.0.1", hasty_port), 30))
            )
            peers[-1].sendall(sent)
        for peer in peers:
            while peer.recv(4096):
                pass
        live.send("still here")
        assert live.recv(30) == "still here"
    assert sum("no whole request" in line for line in caplog.messages) == 1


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


@pytest.mark.parametrize(
    ("proxies", "second"), [("127.0.0.1", 201), ("::1, 127.0.0.0/8", 201), ("127.0.0.2", 429)]
)
def test_a_trusted_proxy_is_known_in_its_ipv4_mapped_form(connect, proxies, second):
    client = connect("::ffff:127.0.0.1", sign_ups_per_hour=1, trusted_proxies=proxies)

    def sign_up_from(host):
        body = {"name": f"n{host}", "password": PASSWORD}
        return client.post("/accounts", json=body, headers={"x-forwarded-for": f"192.0.2.{host}"})

    assert [sign_up_from(host).status_code for host in (1, 2)] == [201, second]
