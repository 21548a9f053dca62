"""What a route knows of its caller, and the server's shared parts."""

import ipaddress
from typing import Annotated

from anyio import CapacityLimiter
from fastapi import Depends, Response
from starlette.requests import HTTPConnection

from .. import clock
from ..accounts import store
from ..accounts.passwords import Hasher
from ..accounts.store import Account
from ..guards.origin import is_cross_origin
from ..realtime.broadcaster import Broadcaster
from ..refusal import Refusal
from ..settings import Settings
from ..storage.database import Database


class RequestContext:
    def __init__(self, request: HTTPConnection) -> None:
        self.request = request
        self.settings: Settings = request.app.state.settings
        self.database: Database = request.app.state.database
        self.hasher: Hasher = request.app.state.hasher
        self.verifiers: CapacityLimiter = request.app.state.verifiers
        self.broadcaster: Broadcaster = request.app.state.broadcaster
        self._secure = request.scope["scheme"] in ("https", "wss")
        self._secure |= self.settings.public_url.startswith("https:")
        # With the prefix, browsers let no other host and no plain-HTTP page set this cookie.
        self._cookie = "__Host-fourinarow" if self._secure else "fourinarow"
        self.token = request.cookies.get(self._cookie, "")

    @property
    def address(self) -> str:
        """Who limits are counted against. One IPv6 subscriber has a whole /64."""
        host = self.request.client.host if self.request.client else ""
        try:
            address = ipaddress.IPv6Address(host)
        except ValueError:
            return host
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))

    async def account(self) -> Account | None:
        return await self.database.read(store.signed_in, self.token) if self.token else None

    async def sign_in(self, response: Response, account: Account) -> None:
        """Give the caller a new session, in place of any that they had."""
        seconds = self.settings.session_days * clock.DAY
        token = await self.database.write(store.start_session, account, seconds)
        if self.token:
            await self.database.write(store.end_session, self.token)
        self._set_cookie(response, token, seconds)

    async def sign_out(self, response: Response) -> None:
        if self.token:
            await self.database.write(store.end_session, self.token)
        self._set_cookie(response, "", 0)

    def _set_cookie(self, response: Response, token: str, seconds: int) -> None:
        response.set_cookie(
            self._cookie, token, seconds, secure=self._secure, httponly=True, samesite="lax"
        )


async def _context(request: HTTPConnection) -> RequestContext:
    context = RequestContext(request)
    only_reads = request.scope.get("method") in ("GET", "HEAD")
    if not only_reads and is_cross_origin(request, context.settings.public_url):
        raise Refusal(403, "cross_origin")
    return context


Context = Annotated[RequestContext, Depends(_context)]


async def _signed_in(context: Context) -> Account:
    account = await context.account()
    if account is None:
        raise Refusal(401, "signed_out")
    return account


SignedIn = Annotated[Account, Depends(_signed_in)]
