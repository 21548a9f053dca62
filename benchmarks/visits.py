"""Visit the site in a browser: for its offline copy, and through a relay that counts bytes."""

import select
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

from playwright.sync_api import Browser, Page

from tools.local_server import LocalServer

# The time of the first frame after open-page.js has drawn the page and connected its controls.
NOTE_WHEN_DRAWN = """window.drawn = new Promise((resolve) => {
  const soon = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  new PerformanceObserver((marks) => marks.getEntriesByName("drawn").forEach(soon))
    .observe({ type: "mark" });
});"""


def open_home(page: Page, url: str, code: str) -> None:
    """Wait until Home has gone to the browser's language, which `code` names."""
    page.goto(url, wait_until="commit")
    page.locator(f"[lang={code}] main").wait_for()


def keep_offline(page: Page, url: str, code: str = "en") -> None:
    """Visit Home, and wait until the service worker has everything."""
    open_home(page, url, code)
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")


@contextmanager
def offline_page(browser: Browser) -> Iterator[Page]:
    """A page at Home, which has only its offline copy: the server has stopped."""
    with browser.new_context() as context:
        page = context.new_page()
        with LocalServer() as server:
            keep_offline(page, server.url)
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()
        yield page


@contextmanager
def counting_relay(server: LocalServer) -> Iterator[tuple[str, list[int]]]:
    """Another address for a server, and the size of each piece that it has sent by that way."""
    sizes: list[int] = []

    class Relay(BaseRequestHandler):
        def handle(self) -> None:
            with socket.create_connection(("127.0.0.1", server.port)) as far, suppress(OSError):
                while True:
                    source = select.select([self.request, far], [], [])[0][0]
                    if not (piece := source.recv(1 << 16)):
                        return
                    if source is far:
                        sizes.append(len(piece))
                    (self.request if source is far else far).sendall(piece)

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{relay.server_address[1]}", sizes
        relay.shutdown()
