"""Let a WebSocket into its room. realtime/sockets.py takes it from there."""

import contextlib

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ..games.seats import find_room
from ..games.store import place_in
from ..guards.origin import is_cross_origin
from ..realtime.protocol import closed
from ..realtime.sockets import close_with, receive_hello, serve_socket
from ..refusal import Refusal
from .context import RequestContext
from .errors import DATABASE_DOWN, DATABASE_ERRORS
from .fields import TYPED_CODE
from .holders import visitor

router = APIRouter()


@router.websocket(f"/rooms{TYPED_CODE}/live")
async def live(socket: WebSocket, code: str) -> None:
    context = RequestContext(socket)
    if is_cross_origin(socket, context.settings.public_url):
        socket.state.refusal = "cross_origin"
        await socket.close()  # which, before accepting, is a 403
        return
    await socket.accept()
    try:
        with context.broadcaster.connection_from(context.address):
            hello = await receive_hello(socket)
            holder = await visitor(RequestContext(socket, hello.account), hello.secret)
            room = await find_room(context.caller, code, holder)
            await serve_socket(socket, context.broadcaster, room, place_in(room, holder))
    except WebSocketDisconnect:
        return
    except (Refusal, *DATABASE_ERRORS) as error:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            await close_with(socket, closed(error if isinstance(error, Refusal) else DATABASE_DOWN))
