"""Refuse cross-origin writes, by Fetch Metadata and, where a browser sends none, by Origin."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection


def is_cross_origin(request: HTTPConnection, public_url: str) -> bool:
    """A request with neither header is not from a browser, and carries nobody else's cookies."""
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")
    if origin is None:
        return False
    return origin.partition("://")[2] not in {
        request.headers.get("host"),
        urlsplit(public_url).netloc or None,
    }
