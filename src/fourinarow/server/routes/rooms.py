"""Making, finding and joining rooms. The game itself is played over routes/live.py."""

import io
from typing import Literal

import segno
from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field, with_config
from sqlalchemy import Connection
from starlette.convertors import PathConvertor, register_url_convertor

from ...locales import in_english
from ...locales.refusals import CAVEATS
from .. import clock
from ..addresses import site_for_friends
from ..games import store
from ..games.referee import PublicRoom, Room
from ..guards.limits import Limit
from ..realtime.protocol import Secret
from .context import Context, RequestContext

router = APIRouter(tags=["rooms"])

GUESSING_WINDOW = 15 * clock.MINUTE


class TypedText(PathConvertor):
    """Whatever a person typed or pasted, slashes and line breaks included."""

    regex = "(?s:.*)"


register_url_convertor("typed", TypedText())


class Claim(BaseModel):
    secret: Secret


class NewRoom(Claim):
    starter: Literal["host", "guest"] = "host"


class Invitation(BaseModel):
    code: str
    link: str
    caveat: str | None = Field(description="Who cannot use the link, and why, in English.")
    caveat_code: str | None


@with_config(ConfigDict(title="RoomWithInvitation"))
class RoomWithInvitation(PublicRoom):
    invitation: Invitation


def invitation(context: RequestContext, code: str) -> Invitation:
    site = site_for_friends(context.settings, context.request.url)
    return Invitation(
        code=code,
        link=f"{site.url}/online/?room={code}",
        caveat=in_english(CAVEATS[site.caveat_code]) if site.caveat_code else None,
        caveat_code=site.caveat_code,
    )


async def find_room(context: RequestContext, written: str, secret: str | None = None) -> Room:
    """After too many wrong codes a right one is refused too, unless the caller has a seat there."""
    code = store.plain_code(written)
    allowance = context.settings.code_guesses
    guesses = Limit(f"codes {context.address}", allowance, GUESSING_WINDOW, "too_many_codes")

    def look(connection: Connection) -> Room | None:
        room = store.read(connection, [code]).get(code)
        if room is None or store.seat_in(room, secret) is None:
            guesses.check(connection)
        return room

    room = await context.database.read(look)
    if room is None:
        await context.database.write(guesses.spend)
        raise store.not_found()
    return room


@router.post("/rooms", status_code=201)
async def create_room(body: NewRoom, context: Context) -> Invitation:
    settings, account = context.settings, await context.account()
    made = Limit(f"rooms {context.address}", settings.rooms_per_hour, clock.HOUR, "too_many_rooms")

    def create(connection: Connection) -> str:
        made.spend(connection)
        account_id, starter = account.id if account else None, int(body.starter == "guest")
        return store.create(connection, body.secret, account_id, starter, settings.rooms)

    return invitation(context, await context.database.write(create))


@router.get("/rooms/{code:typed}/qr.svg", response_class=Response)
async def qr_code(code: str, context: Context) -> Response:
    """The invitation's link as a picture."""
    link, picture = invitation(context, (await find_room(context, code)).code).link, io.BytesIO()
    segno.make_qr(link[:500]).save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.post("/rooms/{code:typed}/accept")
async def accept(code: str, body: Claim, context: Context) -> PublicRoom:
    """Take the guest's seat, if it is free."""
    code, account = (await find_room(context, code, body.secret)).code, await context.account()

    def take_seat(connection: Connection) -> Room:
        room = store.accept(connection, code, body.secret, account.id if account else None)
        context.broadcaster.bus.publish(connection, [{"room": room.public()}])
        return room

    room = await context.database.write(take_seat)
    context.broadcaster.show(room)
    return room.public()


# A typed code may hold a slash, so this route matches the longer ones too, and must follow them.
@router.get("/rooms/{code:typed}")
async def read_room(code: str, context: Context) -> RoomWithInvitation:
    """The room as it stands, with its `invitation`. This takes no seat."""
    room = await find_room(context, code)
    return {**room.public(), "invitation": invitation(context, room.code)}
