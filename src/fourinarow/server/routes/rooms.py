"""Making, finding and joining rooms. The game itself is played over routes/live.py."""

from typing import Annotated, Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field, with_config
from sqlalchemy import Connection

from ...codes import plain_code
from .. import clock
from ..accounts.store import refuse_pupil
from ..classes.store import pupils_hidden_from
from ..games import people, seats, uptime
from ..games.openings import BoardChoice, first_game
from ..games.public import PublicRoom, public
from ..games.room import TimeControl
from ..games.store import seat_in
from ..guards.limits import Limit
from .context import Context, RequestContext
from .fields import TYPED_CODE, Bearer, IsBot
from .holders import WithSecret, holder, visitor
from .invitations import Invitation, invitation_to, qr_picture

router = APIRouter(tags=["rooms"])

NAMES_AT_ONCE = 200


class Sitter(WithSecret):
    name: str | None = Field(
        default=None, max_length=200, description="Unless the caller is signed in."
    )
    bot: IsBot = False


NO_SITTER = Sitter()


class NewRoom(BoardChoice, Sitter):
    starter: Literal["host", "guest"] = "host"
    clock: TimeControl | None = None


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


@router.post("/rooms", status_code=201)
async def create_room(body: NewRoom, context: Context) -> Invitation:
    settings = context.settings
    refuse_pupil(await context.account(), with_strangers=True)
    caller = await holder(context, body.secret)
    made = Limit(f"rooms {context.address}", settings.rooms_per_hour, clock.HOUR, "too_many_rooms")

    def create(connection: Connection) -> str:
        host = seats.seated(connection, caller, body.name, body.bot, settings)
        made.spend(connection)
        game = first_game(int(body.starter == "guest"), body.size, body.opening)
        return context.games.invite(connection, host, game, body.clock, context.address)

    return invitation(context, await context.database.write(create))


@router.post("/names")
async def read_names(body: PersonIds, context: Context) -> PersonNames:
    """What the `people` of rooms are called now. Null for someone who has gone, and for a pupil
    unless the caller is in their class or teaches it."""
    reader = await context.account()

    def read(connection: Connection) -> PersonNames:
        hidden = dict.fromkeys(pupils_hidden_from(connection, reader, body.ids))
        return PersonNames(names=people.names_of(connection, body.ids) | hidden)

    return await context.database.read(read)


@router.get(f"/rooms{TYPED_CODE}/qr.svg", response_class=Response)
async def qr_code(code: str, context: Context) -> Response:
    """The invitation's link as a picture."""
    return await qr_picture(
        invitation(context, plain_code(code)).link, seats.find_room(context.caller, code)
    )


@router.post(f"/rooms{TYPED_CODE}/accept")
async def accept(code: str, context: Context, body: Sitter = NO_SITTER) -> PublicRoom:
    """Take the guest's seat, if it is free. An account's own room takes a new secret."""
    caller = await holder(context, body.secret)
    room = await seats.find_room(context.caller, code, caller)
    if body.secret or not room.seats_account(caller.account_id):
        if not room.seats_account(caller.account_id):
            refuse_pupil(await context.account(), with_strangers=True)
        guest = await context.database.read(
            seats.seated, caller, body.name, body.bot, context.settings
        )
        room = await context.database.write(context.games.accept, room.code, guest)
    return public(room, await context.database.read(uptime.play_time), seat_in(room, caller))


# A typed code may hold a slash, so this route matches the longer ones too, and must follow them.
@router.get(f"/rooms{TYPED_CODE}")
async def read_room(code: str, context: Context, secret: Bearer) -> RoomWithInvitation:
    """The room as it stands, with its `invitation`. This takes no seat."""
    caller = await visitor(context, secret)
    room = await seats.find_room(context.caller, code, caller)
    now = await context.database.read(uptime.play_time)
    shown = public(room, now, seat_in(room, caller))
    return {**shown, "invitation": invitation(context, room.code)}
