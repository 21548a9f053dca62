import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

GZIP_MAGIC = b"\x1f\x8b"


class QuietHandler(SimpleHTTPRequestHandler):
    def send_head(self):
        # Two exports within a second would otherwise look unmodified.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def log_message(self, *_):
        pass


class BucketHandler(QuietHandler):
    """As itch.io: no folder has an address, and any gzip file is marked for unpacking."""

    def send_head(self):
        if Path(self.translate_path(self.path)).is_dir():
            return self.send_error(HTTPStatus.FORBIDDEN)
        return super().send_head()

    def end_headers(self):
        file = Path(self.translate_path(self.path))
        if file.is_file() and file.read_bytes().startswith(GZIP_MAGIC):
            self.send_header("Content-Encoding", "gzip")
        super().end_headers()


@contextmanager
def hosting(handler, root, export):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=root)) as host:
        host.socket.listen(128)
        host.folder = root / "games/four"
        host.url = f"http://127.0.0.1:{host.server_port}/games/four"
        shutil.copytree(export, host.folder)
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield host
        host.shutdown()


@pytest.fixture
def static_host(tmp_path, export):
    """An export under a sub-path of a plain file server."""
    with hosting(QuietHandler, tmp_path, export) as host:
        yield host


@pytest.fixture
def bucket_host(tmp_path, export):
    with hosting(BucketHandler, tmp_path, export) as host:
        yield host
