"""A room's WebSocket. docs/online.md describes the messages."""

import asyncio
import contextlib
from typing import Annotated, Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from ...web.reactions import REACTIONS
from ..guards.origin import is_cross_origin
from ..guards.pace import Pace
from ..refusal import Refusal
from ..rooms.audience import Viewer
from ..rooms.clerk import Request
from ..rooms.hub import Hub
from ..rooms.referee import Gesture, Move
from ..rooms.store import seat_in
from .errors import DATABASE_DOWN, DATABASE_ERRORS
from .rooms import Secret, find_room
from .visit import Visit

router = APIRouter()

HELLO_SECONDS = 10
BURST, PER_SECOND = 50, 5


class Hello(BaseModel):
    type: Literal["hello"]
    secret: Secret | None = None


class Ping(BaseModel):
    type: Literal["ping"]


class Reaction(BaseModel):
    type: Literal["react"]
    reaction: str


Incoming = Hello | Ping | Reaction | Move | Gesture
_incoming: TypeAdapter[Incoming] = TypeAdapter(Annotated[Incoming, Field(discriminator="type")])


async def receive(socket: WebSocket) -> Incoming | None:
    """None for something that is no message of ours."""
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return _incoming.validate_json(frame.get("text") or "")
    except ValidationError:
        return None


def as_message(kind: str, refusal: Refusal) -> dict[str, object]:
    return {"type": kind, "status": refusal.status, "detail": refusal.detail}


async def obey(hub: Hub, code: str, viewer: Viewer, message: Incoming | None) -> None:
    if message is None or isinstance(message, Hello):
        raise Refusal(422, "That message was not understood.")
    if isinstance(message, Ping):
        viewer.tell({"type": "pong"})
    elif viewer.seat is None:
        raise Refusal(403, "You are watching, so you cannot play.")
    elif not isinstance(message, Reaction):
        await hub.act(viewer, Request(code, viewer.seat, message))
    elif message.reaction in REACTIONS:
        hub.pass_on(code, {"type": "reaction", "seat": viewer.seat, "reaction": message.reaction})
    else:
        raise Refusal(422, f"The reactions are: {', '.join(REACTIONS)}.")


async def deliver(socket: WebSocket, viewer: Viewer) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # the reader hears of it too
        while (message := await viewer.next_message())["type"] != "closed":
            await socket.send_json(message)
        await socket.send_json(message)
        await socket.close()


async def attend(socket: WebSocket, visit: Visit, written_code: str) -> None:
    hello = None
    with contextlib.suppress(TimeoutError):
        hello = await asyncio.wait_for(receive(socket), HELLO_SECONDS)
    if not isinstance(hello, Hello):
        raise Refusal(408, "The first message must be a hello.")
    room = await find_room(visit, written_code, hello.secret)

    async with visit.hub.viewing(room, seat_in(room, hello.secret)) as viewer:
        delivering = asyncio.create_task(deliver(socket, viewer))
        pace = Pace(BURST, PER_SECOND)
        try:
            while True:
                message = await receive(socket)
                pace.spend()
                try:
                    await obey(visit.hub, room.code, viewer, message)
                except Refusal as refusal:
                    viewer.tell(as_message("refused", refusal))
        finally:
            delivering.cancel()


@router.websocket("/rooms/{code}/live")
async def live(socket: WebSocket, code: str) -> None:
    visit = Visit(socket)
    if is_cross_origin(socket, visit.settings.public_url):
        await socket.close()  # which, before accepting, is a 403
        return
    await socket.accept()
    try:
        with visit.hub.connection_from(visit.address):
            await attend(socket, visit, code)
    except WebSocketDisconnect:
        return
    except (Refusal, *DATABASE_ERRORS) as error:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            refusal = error if isinstance(error, Refusal) else DATABASE_DOWN
            await socket.send_json(as_message("closed", refusal))
            await socket.close()
