"""Serve the rendered site from memory, compressed, with the right caching for each file."""

import gzip
import hashlib
import html
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import PurePosixPath

import brotli  # type: ignore[import-untyped]
from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from ..web.assets import Files
from ..web.site import SITE_ADDRESS

# Not the mimetypes module: on Windows it believes the registry, which may call scripts plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".webp": "image/webp",
    ".txt": "text/plain",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
ALREADY_SMALL = ("image/png", "image/jpeg", "image/webp", "application/octet-stream")
ENCODINGS: dict[str, Callable[[bytes], bytes]] = {  # the best first
    "br": partial(brotli.compress, quality=6),  # Higher ones take ten times as long.
    "gzip": partial(gzip.compress, mtime=0),
}
NOT_FOUND_PAGE = "404.html"  # with {home} where the link to the root goes


class StaticFile:
    def __init__(self, path: str, content: bytes) -> None:
        self.content = content
        self.media_type = MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
        self.names_the_site = self.media_type == "text/html" and SITE_ADDRESS.encode() in content
        self.encodings = () if self.media_type in ALREADY_SMALL else tuple(ENCODINGS)
        self.compressed: dict[str, bytes] = {}  # each made when it is first asked for
        self.headers = {"Vary": "Accept-Encoding"} if self.encodings else {}
        if path.startswith("static/"):  # Its path names its release, so its content never changes.
            self.headers["Cache-Control"] = "max-age=31536000, immutable"
        else:
            self.headers["Cache-Control"] = "no-cache"
            self.headers["ETag"] = f'W/"{hashlib.sha256(content).hexdigest()[:16]}"'

    def respond(self, request: Request) -> Response:
        if request.headers.get("if-none-match", "") == self.headers.get("ETag"):
            return Response(status_code=304, headers=self.headers)
        for encoding in self.encodings:
            if encoding in request.headers.get("accept-encoding", ""):
                if encoding not in self.compressed:
                    self.compressed[encoding] = ENCODINGS[encoding](self.content)
                headers = self.headers | {"Content-Encoding": encoding}
                return Response(self.compressed[encoding], 200, headers, self.media_type)
        return Response(self.content, media_type=self.media_type, headers=self.headers)


@lru_cache(maxsize=32)
def page_at(site_url: str, page: StaticFile) -> StaticFile:
    """A chat app's preview of a link needs its picture's whole address."""
    content = page.content.replace(SITE_ADDRESS.encode(), html.escape(site_url).encode())
    return StaticFile("index.html", content)


class StaticSite:
    def __init__(self, files: Files, public_url: str = "") -> None:
        self.public_url = public_url
        self.files = {path: StaticFile(path, content) for path, content in files.items()}
        self.not_found = files[NOT_FOUND_PAGE].decode()

    def respond(self, request: Request, path: str) -> Response:
        if file := self.files.get(path) or self.files.get(f"{path}index.html"):
            if file.names_the_site:
                file = page_at(self.public_url or str(request.base_url).rstrip("/"), file)
            return file.respond(request)
        if f"{path}/index.html" in self.files:
            query = f"?{request.url.query}" if request.url.query else ""
            return RedirectResponse(f"{PurePosixPath(path).name}/{query}")
        home = "../" * path.count("/") or "./"
        return HTMLResponse(self.not_found.replace("{home}", home, 1), 404)
