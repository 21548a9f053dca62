"""Making, finding and joining rooms. The game itself is played over routes/live.py."""

from typing import Annotated, Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field, with_config
from sqlalchemy import Connection

from ...codes import plain_code
from .. import clock
from ..games import people, seats, uptime
from ..games.public import PublicRoom, public
from ..games.room import Seated, TimeControl
from ..guards.limits import Limit
from ..realtime.protocol import Secret
from .context import Context, RequestContext
from .fields import TYPED_CODE, Bearer, IsBot
from .invitations import Invitation, invitation_to, qr_picture

router = APIRouter(tags=["rooms"])

SEATS_AT_ONCE = 50
NAMES_AT_ONCE = 200


class Sitter(BaseModel):
    secret: Secret
    name: str | None = Field(None, max_length=200, description="Unless the caller is signed in.")
    bot: IsBot = False


class NewRoom(Sitter):
    starter: Literal["host", "guest"] = "host"
    clock: TimeControl | None = None


class HeldSeat(BaseModel):
    code: str = Field(max_length=200)
    secret: Secret


class HeldSeats(BaseModel):
    seats: list[HeldSeat] = Field(max_length=SEATS_AT_ONCE)


class SeatReports(BaseModel):
    seats: list[seats.SeatReport]


class PersonIds(BaseModel):
    ids: list[Annotated[str, Field(pattern="^[A-Za-z0-9_.:-]{1,100}$")]] = Field(
        max_length=NAMES_AT_ONCE
    )


class PersonNames(BaseModel):
    names: dict[str, people.PersonName | None]


@with_config(ConfigDict(title="RoomWithInvitation"))
class RoomWithInvitation(PublicRoom):
    invitation: Invitation


def invitation(context: RequestContext, code: str) -> Invitation:
    return invitation_to(context, code, f"online/?room={code}")


async def seated(context: RequestContext, sitter: Sitter) -> Seated:
    account = await context.account()
    return seats.holder(sitter.secret, account, sitter.name, sitter.bot, context.settings)


@router.post("/rooms", status_code=201)
async def create_room(body: NewRoom, context: Context) -> Invitation:
    settings, host = context.settings, await seated(context, body)
    made = Limit(f"rooms {context.address}", settings.rooms_per_hour, clock.HOUR, "too_many_rooms")

    def create(connection: Connection) -> str:
        made.spend(connection)
        return context.games.invite(connection, host, int(body.starter == "guest"), body.clock)

    return invitation(context, await context.database.write(create))


@router.post("/seats")
async def read_seats(body: HeldSeats, context: Context) -> SeatReports:
    """The rooms in which the caller has a seat, each with its latest finished games."""
    held = [(each.code, each.secret) for each in body.seats]
    return SeatReports(seats=await context.database.read(seats.reports, held))


@router.post("/names")
async def read_names(body: PersonIds, context: Context) -> PersonNames:
    """What the `people` of rooms are called now. Null for someone who has gone, or has no name."""
    return PersonNames(names=await context.database.read(people.names_of, body.ids))


@router.get(f"/rooms{TYPED_CODE}/qr.svg", response_class=Response)
async def qr_code(code: str, context: Context) -> Response:
    """The invitation's link as a picture."""
    return await qr_picture(
        invitation(context, plain_code(code)).link, seats.find_room(context.caller, code)
    )


@router.post(f"/rooms{TYPED_CODE}/accept")
async def accept(code: str, body: Sitter, context: Context) -> PublicRoom:
    """Take the guest's seat, if it is free."""
    found = await seats.find_room(context.caller, code, body.secret)
    guest = await seated(context, body)
    room = await context.database.write(context.games.accept, found.code, guest)
    return public(room, await context.database.read(uptime.play_time))


# A typed code may hold a slash, so this route matches the longer ones too, and must follow them.
@router.get(f"/rooms{TYPED_CODE}")
async def read_room(code: str, context: Context, secret: Bearer) -> RoomWithInvitation:
    """The room as it stands, with its `invitation`. This takes no seat."""
    room = await seats.find_room(context.caller, code, secret)
    now = await context.database.read(uptime.play_time)
    return {**public(room, now), "invitation": invitation(context, room.code)}
