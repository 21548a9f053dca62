"""Stop reading a request once its body passes a limit, whether or not it declared its length."""

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BYTES = 8192
MOST_IN_BULK = 65_536  # A record takes under 1,000.
IN_BULK = ("/account/progress", "/moderation/rules", "/classes", "/pupils")


def most_bytes(scope: Scope) -> int:
    return MOST_IN_BULK if scope["path"].endswith(IN_BULK) else MOST_BYTES


class BodySizeLimit:
    """Starlette's own limit answers in plain text, and this API's errors are all JSON."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            declared = int(dict(scope["headers"]).get(b"content-length", 0))
            if declared <= most_bytes(scope):
                message = await receive()
                received += len(message.get("body", b""))
                if received <= most_bytes(scope):
                    return message
            raise HTTPException(413)  # FastAPI turns any other error in reading a body into a 400

        await self.app(scope, receive_within_limit if scope["type"] == "http" else receive, send)
