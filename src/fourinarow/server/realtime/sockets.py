"""Read and write one connection's messages. docs/program/api.md describes them."""

import asyncio
import contextlib

from fastapi import WebSocket, WebSocketDisconnect, status
from pydantic import ValidationError

from ...content.reactions import REACTIONS
from ..games.room import StoredRoom
from ..guards.token_bucket import TokenBucket
from ..refusal import MESSAGE_TOO_LARGE, Refusal
from .broadcaster import Broadcaster
from .protocol import (
    CLIENT_MESSAGE,
    Away,
    ClientMessage,
    ClosedMessage,
    Hello,
    Ping,
    React,
    refused,
)
from .viewers import Viewer

HELLO_SECONDS = 10
BURST, PER_SECOND = 50, 5


async def receive(socket: WebSocket) -> ClientMessage | None:
    """None for something that is no message of ours."""
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        if frame.get("code") == status.WS_1009_MESSAGE_TOO_BIG:
            socket.state.refusal = MESSAGE_TOO_LARGE
        raise WebSocketDisconnect
    try:
        return CLIENT_MESSAGE.validate_json(frame.get("text") or "")
    except ValidationError:
        return None


async def receive_hello(socket: WebSocket) -> Hello:
    with contextlib.suppress(TimeoutError):
        if isinstance(hello := await asyncio.wait_for(receive(socket), HELLO_SECONDS), Hello):
            return hello
    raise Refusal(408, "hello_expected")


async def handle_message(
    broadcaster: Broadcaster, code: str, viewer: Viewer, message: ClientMessage | None
) -> None:
    if message is None or isinstance(message, Hello):
        raise Refusal(422, "bad_message")
    if isinstance(message, Ping):
        viewer.tell({"type": "pong"})
    elif isinstance(message, Away):
        broadcaster.set_away(code, viewer, message.away)
    elif viewer.seat is None:
        raise Refusal(403, "watching")
    elif not isinstance(message, React):
        await broadcaster.act(code, viewer, viewer.seat, message)
    elif message.reaction in REACTIONS:
        broadcaster.react(code, viewer.seat, message.reaction)
    else:
        raise Refusal(422, "unknown_reaction", reactions=", ".join(REACTIONS))


async def close_with(socket: WebSocket, message: ClosedMessage) -> None:
    socket.state.refusal = message["code"]
    await socket.send_json(message)
    await socket.close()


async def send_messages(socket: WebSocket, viewer: Viewer) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # the reader hears of it too
        while True:
            message = await viewer.next_message()
            if message["type"] == "closed":
                return await close_with(socket, message)
            await socket.send_json(message)


async def serve_socket(
    socket: WebSocket, broadcaster: Broadcaster, room: StoredRoom, seat: int | None
) -> None:
    """Ends only by raising: a disconnection, or a refusal of the whole connection."""
    async with broadcaster.viewing(room, seat) as viewer:
        sending = asyncio.create_task(send_messages(socket, viewer))
        allowance = TokenBucket(BURST, PER_SECOND)
        try:
            while True:
                message = await receive(socket)
                allowance.spend()
                try:
                    await handle_message(broadcaster, room.code, viewer, message)
                except Refusal as refusal:
                    viewer.tell(refused(refusal))
        finally:
            sending.cancel()
