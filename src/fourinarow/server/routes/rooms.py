"""Making, finding and joining rooms. The game itself is played over routes/live.py."""

import io
from typing import Annotated, Any, Literal

import segno
from fastapi import APIRouter, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from .. import clock
from ..addresses import site_for_friends
from ..guards.limits import Limit
from ..refusal import Refusal
from ..rooms import store
from ..rooms.referee import Room
from .visit import Caller, Visit

router = APIRouter(tags=["rooms"])

GUESSING_WINDOW = 15 * clock.MINUTE

Secret = Annotated[
    str,
    Field(
        pattern=r"^[A-Za-z0-9_-]{22,128}$",
        description="Random, and made by the caller, so that a lost answer cannot lose the seat.",
    ),
]


class Claim(BaseModel):
    secret: Secret


class NewRoom(Claim):
    starter: Literal["host", "guest"] = "host"


class Invitation(BaseModel):
    code: str
    link: str
    caveat: str | None = Field(description="Who cannot use the link, and why.")


def invitation(visit: Visit, code: str) -> Invitation:
    site = site_for_friends(visit.settings, visit.request.url)
    return Invitation(code=code, link=f"{site.url}/online/?room={code}", caveat=site.caveat)


async def find_room(visit: Visit, written: str, secret: str | None = None) -> Room:
    """After too many wrong codes a right one is refused too, unless the caller has a seat there."""
    code = store.plain_code(written)
    complaint = "Too many wrong codes have been tried from this address."
    allowance = visit.settings.code_guesses
    guesses = Limit(f"codes {visit.address}", allowance, GUESSING_WINDOW, complaint)

    def look(connection: Connection) -> Room | None:
        room = store.read(connection, [code]).get(code)
        if room is None or store.seat_in(room, secret) is None:
            guesses.check(connection)
        return room

    room = await visit.database.read(look)
    if room is None:
        await visit.database.write(guesses.spend)
        raise Refusal(404, store.NOT_FOUND)
    return room


@router.post("/rooms", status_code=201)
async def create_room(body: NewRoom, visit: Caller) -> Invitation:
    settings, account = visit.settings, await visit.account()
    complaint = "Too many games have been started from this address."
    made = Limit(f"rooms {visit.address}", settings.rooms_per_hour, clock.HOUR, complaint)

    def create(connection: Connection) -> str:
        made.spend(connection)
        player_id, starter = account.id if account else None, int(body.starter == "guest")
        return store.create(connection, body.secret, player_id, starter, settings.rooms)

    return invitation(visit, await visit.database.write(create))


@router.get("/rooms/{code}")
async def read_room(code: str, visit: Caller) -> dict[str, Any]:
    """The room as it stands, with its `invitation`. This takes no seat."""
    room = await find_room(visit, code)
    return room.public() | {"invitation": invitation(visit, room.code)}


@router.get("/rooms/{code}/qr.svg", response_class=Response)
async def qr_code(code: str, visit: Caller) -> Response:
    """The invitation's link as a picture."""
    link, picture = invitation(visit, (await find_room(visit, code)).code).link, io.BytesIO()
    segno.make_qr(link[:500]).save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.post("/rooms/{code}/accept")
async def accept(code: str, body: Claim, visit: Caller) -> dict[str, Any]:
    """Take the guest's seat, if it is free."""
    code, account = (await find_room(visit, code, body.secret)).code, await visit.account()

    def take_seat(connection: Connection) -> Room:
        room = store.accept(connection, code, body.secret, account.id if account else None)
        visit.hub.bus.publish(connection, [{"room": room.public()}])
        return room

    room = await visit.database.write(take_seat)
    visit.hub.show(room)
    return room.public()
