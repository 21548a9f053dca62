"""What a route knows of its caller, and the server's shared parts."""

from typing import Annotated

from anyio import CapacityLimiter
from fastapi import Depends, Header, Response
from starlette.requests import HTTPConnection

from .. import clock
from ..accounts import store
from ..accounts.passwords import Hasher
from ..accounts.store import Account
from ..games.changes import Games
from ..guards.caller import Caller, subscriber_at
from ..guards.origin import is_cross_origin
from ..realtime.broadcaster import Broadcaster
from ..realtime.tournaments import LiveTournaments
from ..refusal import Refusal
from ..settings import Settings
from ..storage.database import Database
from .cookies import ACCOUNT_HEADER, SessionCookies


class RequestContext:
    def __init__(self, request: HTTPConnection, chosen: str | None = None) -> None:
        """`chosen` stands in for the account's header, which a page's socket cannot send."""
        self.request = request
        self.settings: Settings = request.app.state.settings
        self.database: Database = request.app.state.database
        self.hasher: Hasher = request.app.state.hasher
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
        return Caller(self.address, self.database, self.settings)

    async def account(self) -> Account | None:
        """As it stood when first asked."""
        if self._found is None:
            token = self.cookies.token(self.cookies.main or "")
            account = await self.database.read(store.signed_in, token) if token else None
            self._found = (account if account and self.cookies.admits(account) else None,)
        return self._found[0]

    async def session_token(self) -> str:
        return self.cookies.token(self.cookies.main or "") if await self.account() else ""

    async def sign_in(self, response: Response, account: Account) -> None:
        """Give the caller a new session, in place of any that its cookie held."""
        seconds, name = self.settings.session_days * clock.DAY, self.cookies.name_for(account)
        token = await self.database.write(store.start_session, account, seconds)
        if replaced := self.cookies.token(name):
            await self.database.write(store.end_session, replaced)
        self.cookies.set(response, name, token, seconds)

    async def sign_out(self, response: Response) -> None:
        if token := await self.session_token():
            await self.database.write(store.end_session, token)
        if self.cookies.main:
            self.cookies.set(response, self.cookies.main, "", 0)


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
