"""The cookies that hold a device's sessions, and the header that chooses among them."""

import re
from urllib.parse import urlsplit

from fastapi import Response
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..accounts.store import Account

API = "/api/v1"
ACCOUNT_HEADER = "Fourinarow-Account"
MOST_COOKIES = 64  # of sessions: two classes, in under half of the 8 KB that proxies allow a header
TO_SET = "cookies_to_set"  # in a request's scope: the headers for each cookie's name


class SendCookies:
    """Puts them on any answer, even a refusal, or a renewed session would outlive its cookie."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        to_set = scope.setdefault(TO_SET, {})

        async def send_with_cookies(message: Message) -> None:
            if to_set and message["type"] == "http.response.start":
                lines = [
                    (b"set-cookie", line.encode()) for each in to_set.values() for line in each
                ]
                message["headers"] = [*message["headers"], *lines]
            await send(message)

        await self.app(scope, receive, send_with_cookies)


class SessionCookies:
    """Without the header there is one default cookie. With it, each account has its own."""

    def __init__(self, request: HTTPConnection, public_url: str, chosen: str | None = None) -> None:
        self._received = request.cookies
        self._to_set: dict[str, list[str]] = request.scope[TO_SET]
        self._secure = request.scope["scheme"] in ("https", "wss")
        self._secure |= public_url.startswith("https:")
        # With the prefix, browsers let no other host and no plain-HTTP page set a cookie. They
        # accept it only with the path "/".
        self._prefix = "__Host-" if self._secure else ""
        self._account_path = "/" if self._secure else urlsplit(public_url).path + API
        self.default = f"{self._prefix}fourinarow"
        self.device_name = f"{self.default}-device"
        self._may_be_framed = bool(request.app.state.settings.frame_origins)
        header = request.headers.get(ACCOUNT_HEADER, chosen)
        self.by_account = header is not None
        self.chosen_id = header if re.fullmatch("[0-9a-f]{1,64}", header or "") else None

    def name_for_id(self, public_id: str) -> str:
        return f"{self._prefix}4r{public_id}"

    @property
    def main(self) -> str | None:
        """The name of the cookie that the caller chose. A guest by choice has none."""
        if not self.by_account:
            return self.default
        return self.name_for_id(self.chosen_id) if self.chosen_id else None

    def tokens(self) -> dict[str, str]:
        """Every session's token that came, by its cookie's name."""
        own = re.compile(self.name_for_id("[0-9a-f]{1,64}"))
        return {
            name: token
            for name, token in self._received.items()
            if name == self.default or own.fullmatch(name)
        }

    def admits(self, account: Account) -> bool:
        return not self.by_account or account.public_id == self.chosen_id

    def name_for(self, account: Account) -> str:
        """Where a new session goes."""
        return self.name_for_id(account.public_id) if self.by_account else self.default

    def token(self, name: str) -> str:
        return self._received.get(name, "")

    @property
    def device(self) -> str:
        """The token that all of a device's accounts share, or nothing."""
        token = self.token(self.device_name)
        return token if re.fullmatch(r"[\w-]{22}", token, re.ASCII) else ""

    def set(self, name: str, token: str, seconds: int) -> None:
        path = "/" if name == self.default else self._account_path
        response = Response()
        response.set_cookie(
            name, token, seconds, path=path, secure=self._secure, httponly=True, samesite="lax"
        )
        if self._secure and self._may_be_framed:
            # A frame in another site gets only cookies that are kept apart for that site.
            # Starlette can write the attribute only from Python 3.14 on.
            twin = f"{name}={token}; Max-Age={seconds}; Path={path}; Secure; HttpOnly"
            response.headers.append("Set-Cookie", f"{twin}; SameSite=None; Partitioned")
        self._to_set[name] = response.headers.getlist("set-cookie")
