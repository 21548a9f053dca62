import asyncio
import socket
import threading
from contextlib import ExitStack, closing

import pytest
import uvicorn
from fastapi import FastAPI, WebSocket
from websockets.sync.client import connect as open_socket

from fourinarow.cli.serve import listen
from fourinarow.server.guards import deadline

GET = b"GET / HTTP/1.1\r\nHost: here\r\n\r\n"
POST = b"POST / HTTP/1.1\r\nHost: here\r\nContent-Length: 9\r\n\r\n"


class LoopAhead(asyncio.SelectorEventLoop):
    """An event loop whose clock the test can move on."""

    ahead = 0

    def time(self):
        return super().time() + self.ahead

    def skip(self, seconds):
        async def move_on():
            self.ahead += seconds

        asyncio.run_coroutine_threadsafe(move_on(), self).result()


@pytest.fixture
def loop():
    with closing(LoopAhead()) as made:
        yield made


@pytest.fixture
def port(loop):
    app = FastAPI()

    @app.post("/")
    def take(body: dict): ...

    @app.websocket("/")
    async def echo(peer: WebSocket):
        await peer.accept()
        await peer.send_text(await peer.receive_text())

    config = uvicorn.Config(
        app,
        http=deadline.HttpWithDeadline,
        log_config=None,
        timeout_keep_alive=600,
        ws_ping_interval=None,
    )
    server = uvicorn.Server(config)
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=loop.run_until_complete, args=[server.serve([listener])])
        thread.start()
        yield listener.getsockname()[1]
        server.should_exit = True
        thread.join()


@pytest.mark.integration
def test_stalled_requests_are_closed_and_logged_but_websockets_stay(port, loop, caplog):
    with open_socket(f"ws://127.0.0.1:{port}/", proxy=None) as live, ExitStack() as stack:
        peers = []
        for sent in (b"", b"\r\n", GET[:20], POST + b"{", GET + GET[:20]):
            peers.append(stack.enter_context(socket.create_connection(("127.0.0.1", port), 30)))
            peers[-1].sendall(sent)
        assert peers[-1].recv(4096)  # The server has come to the last of them.
        loop.skip(deadline.REQUEST_SECONDS)
        for peer in peers:
            while peer.recv(4096):
                pass
        live.send("still here")
        assert live.recv(30) == "still here"
    assert sum("no whole request" in line for line in caplog.messages) == 1
