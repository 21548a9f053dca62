"""Serve the rendered site from memory, compressed, with the right caching for each file."""

import gzip
import hashlib
import html
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import PurePosixPath

import brotli  # type: ignore[import-untyped]
from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from ..content.lifetimes import BACKUP_DAYS, REQUEST_LOG_DAYS
from ..locales.languages import Language, language_for, language_of, preferred_language
from ..web.host import Host, Retention
from ..web.pages import PAGES
from ..web.site import NOT_FOUND_PAGE, SITE_ADDRESS, SITE_ROOT, RenderedSite
from .guards.headers import NO_INDEX
from .settings import Settings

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
MOST_LANGUAGES = 20  # of a request's, so that a huge header costs nothing
WITH_NAMES = tuple(f"{page.path}index.html" for page in PAGES if page.shows_names)
ALREADY_SMALL = ("image/png", "image/jpeg", "image/webp", "application/octet-stream")
ENCODINGS = ("br", "gzip")  # the best first


def compress(content: bytes, encoding: str, is_page: bool) -> bytes:
    """Brotli's best takes ten times as long, so it is kept for pages, which come first."""
    if encoding == "gzip":
        return gzip.compress(content, mtime=0)
    return bytes(brotli.compress(content, quality=11 if is_page else 6))


class StaticFile:
    def __init__(self, path: str, content: bytes) -> None:
        self.content = content
        self.media_type = MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
        self.names_the_site = self.media_type == "text/html" and SITE_ADDRESS.encode() in content
        self.encodings = () if self.media_type in ALREADY_SMALL else ENCODINGS
        self.compressed: dict[str, bytes] = {}  # each made when it is first asked for
        self.headers = {"Vary": "Accept-Encoding"} if self.encodings else {}
        if path.endswith(WITH_NAMES):
            self.headers |= NO_INDEX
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
                    self.compressed[encoding] = compress(
                        self.content, encoding, self.media_type == "text/html"
                    )
                headers = self.headers | {"Content-Encoding": encoding}
                return Response(self.compressed[encoding], 200, headers, self.media_type)
        return Response(self.content, media_type=self.media_type, headers=self.headers)


@lru_cache(maxsize=32)
def page_at(site_url: str, path: str, page: StaticFile) -> StaticFile:
    """A chat app's preview of a link needs its picture's whole address."""
    content = page.content.replace(SITE_ADDRESS.encode(), html.escape(site_url).encode())
    return StaticFile(path, content)


def language_asked(request: Request) -> Language | None:
    """By ?lang=, unless the service worker has just said that it cannot be had."""
    asked = request.query_params
    return None if "missing" in asked else language_for(asked.get("lang", ""))


class StaticSite:
    def __init__(self, files: Mapping[str, bytes], public_url: str = "") -> None:
        self.public_url, self.files, self.paths = public_url, files, set(files)
        self.file_at = cache(lambda path: StaticFile(path, files[path]))

    def respond(self, request: Request, path: str) -> Response:
        root, language = "../" * path.count("/") or "./", language_of(path)
        query = f"?{request.url.query}" if request.url.query else ""
        if name := next((each for each in (path, f"{path}index.html") if each in self.paths), None):
            asked = language_asked(request) or language
            # A page would go there by itself, but a chat app's preview runs no script.
            if asked is not language and name.endswith("index.html"):
                page = path.removeprefix(language.folder)
                return RedirectResponse(root + asked.folder + page + query)
            file = self.file_at(name)
            if file.names_the_site:
                file = page_at(self.public_url or str(request.base_url).rstrip("/"), name, file)
            return file.respond(request)
        if f"{path}/index.html" in self.paths:
            return RedirectResponse(f"{PurePosixPath(path).name}/{query}")
        accepted = request.headers.get("accept-language", "").split(",", MOST_LANGUAGES)
        spoken = preferred_language(each.partition(";")[0].strip() for each in accepted)
        folder = language.folder or (spoken or language).folder
        page = self.files[folder + NOT_FOUND_PAGE].decode()
        return HTMLResponse(page.replace(SITE_ROOT, root), 404, {"Vary": "Accept-Language"})


def host_of(settings: Settings) -> Host:
    retention = Retention(
        settings.session_days,
        settings.tournament_days,
        settings.class_days,
        bool(settings.request_log),
        REQUEST_LOG_DAYS if settings.request_log_file else None,
        None if re.match(r"postgres[\w+]*://", settings.database) else BACKUP_DAYS,
    )
    name, origins = settings.site_name.strip(), tuple(settings.frame_origins.split())
    return Host(name, settings.logo, settings.contact.strip(), origins, retention)


def site_of(settings: Settings) -> StaticSite:
    return StaticSite(RenderedSite(host_of(settings)), settings.public_url)
