"""Security headers, on every response for which they do something."""

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...web.policy import CONTENT_SECURITY_POLICY

HEADERS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"}
NO_INDEX = {"X-Robots-Tag": "noindex"}

# Drawing programs put styles and pictures inside an SVG, such as the host's logo.
SVG_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
NEVER_FRAMED = "/moderation/"

PART_OF_A_PAGE = ("text/css", "text/javascript", "application/wasm", "image/png")


def is_under_its_pages_policy(path: str, headers: MutableHeaders) -> bool:
    """A document, an SVG and a worker's script each have a policy of their own."""
    is_asset = "immutable" in headers.get("Cache-Control", "") and "/workers/" not in path
    return is_asset and headers.get("Content-Type", "").startswith(PART_OF_A_PAGE)


class SecurityHeaders:
    def __init__(self, app: ASGIApp, frame_origins: str) -> None:
        self.app = app
        self.frame_origins = frame_origins

    def policy(self, path: str) -> str:
        may_be_framed = self.frame_origins and NEVER_FRAMED not in path
        ancestors = self.frame_origins if may_be_framed else "'none'"
        own = SVG_POLICY if path.endswith(".svg") else CONTENT_SECURITY_POLICY
        return f"{own}; frame-ancestors {ancestors}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.setdefault("Cache-Control", "no-store")
                if "/api/" in scope["path"]:
                    headers.update(NO_INDEX)
                if not is_under_its_pages_policy(scope["path"], headers):
                    headers.update(HEADERS)
                    headers["Content-Security-Policy"] = self.policy(scope["path"])
                    if scope["scheme"] == "https":
                        headers["Strict-Transport-Security"] = "max-age=31536000"
            await send(message)

        await self.app(scope, receive, send_with_headers)
