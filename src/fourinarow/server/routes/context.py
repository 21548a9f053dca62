"""What a route knows of its caller, and the server's shared parts."""

from contextlib import suppress
from functools import cached_property
from typing import Annotated

from anyio import CapacityLimiter
from fastapi import Depends, Header
from starlette.requests import HTTPConnection

from .. import clock
from ..accounts import devices, sessions
from ..accounts.passwords import Hasher
from ..accounts.roll_call import live_sessions
from ..accounts.store import Account
from ..games.changes import Games
from ..guards.caller import Caller, subscriber_at
from ..guards.origin import is_cross_origin
from ..guards.plain_http import takes_passwords
from ..realtime.broadcaster import Broadcaster
from ..realtime.tournaments import LiveTournaments
from ..refusal import Refusal
from ..settings import Settings
from ..storage.database import Database
from .cookies import ACCOUNT_HEADER, MOST_COOKIES, SessionCookies
from .errors import DATABASE_ERRORS


class RequestContext:
    def __init__(self, request: HTTPConnection, chosen: str | None = None) -> None:
        """`chosen` stands in for the account's header, which a page's socket cannot send."""
        self.request = request
        self.settings: Settings = request.app.state.settings
        self.database: Database = request.app.state.database
        self.verifiers: CapacityLimiter = request.app.state.verifiers
        self.broadcaster: Broadcaster = request.app.state.broadcaster
        self.games: Games = request.app.state.games
        self.tournaments: LiveTournaments = request.app.state.tournaments
        self.cookies = SessionCookies(request, self.settings.public_url, chosen)
        self._found: tuple[Account | None] | None = None

    @property
    def address(self) -> str:
        """Who limits are counted against, as a keyed digest."""
        host = self.request.client.host if self.request.client else ""
        return self.database.key.digest(subscriber_at(host))

    @property
    def caller(self) -> Caller:
        return Caller(self.address, self.database, self.settings, self.cookies.device)

    @property
    def takes_passwords(self) -> bool:
        return takes_passwords(self.request, self.settings)

    def check_takes_passwords(self) -> None:
        if not self.takes_passwords:
            raise Refusal(403, "plain_http")

    @property
    def hasher(self) -> Hasher:
        """Every route that takes or gives a password needs this, so the guard is here."""
        self.check_takes_passwords()
        hasher: Hasher = self.request.app.state.hasher
        return hasher

    @property
    def _lifetime(self) -> int:
        return self.settings.session_days * clock.DAY

    @cached_property
    def _device(self) -> str:
        return self.cookies.device or sessions.new_token()

    def mark_device(self) -> str:
        """Its token, which it is given now if it has none."""
        self.cookies.set(self.cookies.device_name, self._device, devices.LIFETIME)
        return self._device

    def _keep(self, name: str, token: str) -> None:
        self.cookies.set(name, token, self._lifetime)
        self.mark_device()

    async def account(self) -> Account | None:
        """As it stood when first asked. Asking is what counts as using a session."""
        if self._found is None:
            self._found = (await self._use_session(self.cookies.main or ""),)
        return self._found[0]

    async def _use_session(self, name: str) -> Account | None:
        token, lifetime = self.cookies.token(name), self._lifetime
        session = await self.database.read_briefly(sessions.find, token) if token else None
        if session is None or not self.cookies.admits(session.account):
            return None
        # A socket cannot renew the cookie, and a database that takes no writes can still be read.
        if self.request.scope["type"] == "http" and session.is_due_for_renewal(lifetime):
            with suppress(*DATABASE_ERRORS):
                renewal = session.account, token, lifetime, self._device
                if await self.database.write(sessions.renew, *renewal):
                    self._keep(name, token)
        return session.account

    async def session_token(self) -> str:
        return self.cookies.token(self.cookies.main or "") if await self.account() else ""

    async def sign_in(self, account: Account) -> None:
        """Give the caller a new session, in place of any that its cookie held."""
        name = self.cookies.name_for(account)
        token = await self.database.write(sessions.start, account, self._lifetime, self._device)
        if replaced := self.cookies.token(name):
            await self.database.write(sessions.end, replaced)
        self._keep(name, token)
        await self._drop_old_cookies(name)

    async def _drop_old_cookies(self, newest: str) -> None:
        """A school's tablet gathers one for every pupil, until a proxy refuses its requests."""
        others = {name: token for name, token in self.cookies.tokens().items() if name != newest}
        if len(others) < MOST_COOKIES:
            return
        live = await self.database.read(live_sessions, others.values())

        def worth(name: str) -> tuple[bool, int]:
            session = live.get(others[name])
            return (not session.account["class_id"], session.expires_at) if session else (False, 0)

        for name in sorted(others, key=worth)[: len(others) - MOST_COOKIES + 1]:
            self.cookies.set(name, "", 0)

    async def sign_out(self) -> None:
        if token := await self.session_token():
            await self.database.write(sessions.end, token)
        if self.cookies.main:
            self.cookies.set(self.cookies.main, "", 0)


# Declared for the API's description. SessionCookies reads it.
AccountHeader = Annotated[
    str | None, Header(alias=ACCOUNT_HEADER, description="An account's `id`, or `none`.")
]


async def _context(request: HTTPConnection, _account: AccountHeader = None) -> RequestContext:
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
