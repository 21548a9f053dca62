import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from fourinarow.web.export import export_site


class QuietHandler(SimpleHTTPRequestHandler):
    def send_head(self):
        # Two exports within a second would otherwise look unmodified.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def log_message(self, *_):
        pass


@pytest.fixture
def static_host(tmp_path):
    """An export under a sub-path of a plain file server."""
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=tmp_path))
    host.socket.listen(128)
    host.folder = tmp_path / "games/four"
    host.url = f"http://127.0.0.1:{host.server_port}/games/four"
    export_site(host.folder)
    threading.Thread(target=host.serve_forever, daemon=True).start()
    yield host
    host.shutdown()
    host.server_close()
