"""Describe each request and socket as it ends, in terms that give nothing away."""

import time
from collections.abc import Callable, Iterator, Sequence
from http import HTTPMethod
from typing import NamedTuple

from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..routes.cookies import API

SOCKET = "WEBSOCKET"
PAGES = "/{path}"
LONGEST_ADDRESS = 64  # A trusted proxy can forward any text as one.
UNAVAILABLE = ("database_down", "connections_full")
STATUS_OF_HANDSHAKE = {"websocket.accept": 101, "websocket.close": 403}


class Exchange(NamedTuple):
    """Only `address` is the caller's own text: a path may hold a code, and a method anything."""

    address: str
    method: str
    route: str
    file: str | None  # of the site, if one was served
    status: int
    refusal: str | None  # its code, which whoever refuses puts in the request's `state`
    seconds: float


def routes_of(app: FastAPI) -> Iterator[tuple[str, str]]:
    """Each method and route, as an exchange names them."""
    for context in iter_route_contexts(app.routes):
        route = context.original_route
        for method in getattr(route, "methods", [SOCKET]):
            yield method, getattr(route, "path_format", "none").removeprefix(API)


def exchange_of(scope: Scope, status: int, seconds: float) -> Exchange:
    route, method = getattr(scope.get("route"), "path_format", "none"), SOCKET
    if scope["type"] == "http":
        method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "OTHER"
    refusal = scope.get("state", {}).get("refusal")
    return Exchange(
        address=scope["client"][0][:LONGEST_ADDRESS] if scope.get("client") else "",
        method=method,
        route=route.removeprefix(API),  # Only some versions of FastAPI include it.
        file=scope["path"] if route == PAGES and status in (200, 304) else None,
        status=503 if refusal in UNAVAILABLE else status,  # even if a socket had been accepted
        refusal=refusal,
        seconds=seconds,
    )


class ReportExchanges:
    """Goes around the whole application, so that it also sees the answer to a crash."""

    def __init__(self, app: ASGIApp, listeners: Sequence[Callable[[Exchange], None]]) -> None:
        self.app, self._listeners = app, listeners

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        began, status = time.perf_counter(), None

        async def send_and_note(message: Message) -> None:
            nonlocal status
            status = status or message.get("status") or STATUS_OF_HANDSHAKE.get(message["type"])
            await send(message)

        try:
            await self.app(scope, receive, send_and_note)
        except Exception:
            status = 500  # even if a socket had been accepted
            raise
        finally:
            exchange = exchange_of(scope, status or 500, time.perf_counter() - began)
            for listener in self._listeners:
                listener(exchange)
