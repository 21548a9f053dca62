"""Security headers, on every response for which they do something."""

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...web.policy import CONTENT_SECURITY_POLICY

HEADERS = {
    "Content-Security-Policy": f"{CONTENT_SECURITY_POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}

PART_OF_A_PAGE = ("text/css", "text/javascript", "application/wasm", "image/png")


def is_under_its_pages_policy(path: str, headers: MutableHeaders) -> bool:
    """A document, an SVG and a worker's script each have a policy of their own."""
    is_asset = "immutable" in headers.get("Cache-Control", "") and "/workers/" not in path
    return is_asset and headers.get("Content-Type", "").startswith(PART_OF_A_PAGE)


class SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.setdefault("Cache-Control", "no-store")
                if not is_under_its_pages_policy(scope["path"], headers):
                    headers.update(HEADERS)
                    if scope["scheme"] == "https":
                        headers["Strict-Transport-Security"] = "max-age=31536000"
            await send(message)

        await self.app(scope, receive, send_with_headers)
