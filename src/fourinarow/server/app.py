"""Put the server together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, Request, Response

from .. import __version__
from .accounts.passwords import Hasher
from .files import site_of
from .games.changes import Games
from .guards.body_size import BodySizeLimit
from .guards.headers import SecurityHeaders
from .guards.own_names import OwnNamesOnly
from .guards.proxies import TrustedProxies, with_mapped_forms
from .ratings.store import rate_game
from .realtime.broadcaster import Broadcaster
from .realtime.tournaments import LiveTournaments
from .refusal import Refusal
from .removal import remove_unused_classes
from .routes import (
    accounts,
    class_tournaments,
    classes,
    live,
    moderation,
    names,
    points,
    practice,
    quick_games,
    ratings,
    rooms,
    seats,
    tournaments,
    votes,
)
from .routes.cookies import API, SendCookies
from .routes.errors import PROBLEMS, answer_errors_as_json
from .settings import Settings
from .storage.database import Database, writing_threads
from .storage.health import check_health
from .storage.housekeeping import sweep_hourly
from .tournaments.histories import note_for_records
from .tournaments.rooms import score
from .tournaments.swiss.play import note_result

ROUTERS = (
    accounts.router,
    names.router,
    points.router,
    ratings.router,
    quick_games.router,
    rooms.router,
    seats.router,
    tournaments.router,
    classes.router,
    class_tournaments.router,
    votes.router,
    practice.router,
    moderation.proof_router,
    moderation.router,
    live.router,
)
VERIFIERS = 3  # Replaying games must leave threads for everything else.


def create_app(settings: Settings) -> FastAPI:
    """The database must have been through `open_database` already."""
    database = Database(settings.database)
    games = Games(settings)
    broadcaster = Broadcaster(database, settings, games)
    games.on_finish += [rate_game, score, note_result, note_for_records]
    games.on_change.append(broadcaster.publish)
    running_tournaments = LiveTournaments(database, broadcaster, games, settings)
    site = site_of(settings)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        sweeping = sweep_hourly(database, partial(remove_unused_classes, settings=settings))
        chores = [asyncio.create_task(each) for each in (sweeping, broadcaster.run())]
        chores.append(asyncio.create_task(running_tournaments.run()))
        yield
        for chore in chores:
            chore.cancel()
        await asyncio.wait(chores)
        database.engine.dispose()

    app = FastAPI(
        title="Four in a Row",
        version=__version__,
        lifespan=lifespan,
        openapi_url=f"{API}/openapi.json",
        docs_url=None,  # FastAPI's two viewers load their scripts from another origin.
        redoc_url=None,
        responses=PROBLEMS,
    )
    app.state.settings, app.state.database = settings, database
    app.state.hasher, app.state.broadcaster = Hasher(), broadcaster
    app.state.games, app.state.tournaments = games, running_tournaments
    app.state.verifiers = CapacityLimiter(VERIFIERS)
    answer_errors_as_json(app)
    app.add_middleware(SendCookies)
    app.add_middleware(BodySizeLimit)
    app.add_middleware(OwnNamesOnly, settings=settings)
    app.add_middleware(SecurityHeaders, frame_origins=settings.frame_origins)
    if settings.trusted_proxies:
        app.add_middleware(
            TrustedProxies, trusted_hosts=with_mapped_forms(settings.trusted_proxies)
        )
    for router in ROUTERS:
        app.include_router(router, prefix=API)

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """Answers 200 when the server is up, and its database can be read and written."""
        await to_thread.run_sync(check_health, database, limiter=writing_threads())
        return {"status": "ok"}

    @app.api_route("/{path:path}", methods=["GET", "HEAD"], include_in_schema=False)
    async def page(request: Request, path: str) -> Response:
        if path.startswith("api/"):
            raise Refusal(404, "unknown_route")
        return site.respond(request, path)

    return app
