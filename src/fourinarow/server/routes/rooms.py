"""Making, finding and joining rooms. The game itself is played over routes/live.py."""

import io
from collections.abc import Awaitable
from datetime import datetime
from typing import Annotated, Literal

import segno
from fastapi import APIRouter, Depends, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field, with_config
from sqlalchemy import Connection
from starlette.convertors import PathConvertor, register_url_convertor

from ...locales import in_english
from ...locales.refusals import CAVEATS
from .. import clock
from ..accounts.names import checked_name
from ..accounts.refused_words import is_refused
from ..accounts.store import hashed
from ..addresses import site_for_friends
from ..games import store, uptime
from ..games.public import GameResult, PublicRoom, public, result_of
from ..games.room import Clock, Room, Seated
from ..guards.limits import Limit
from ..realtime.protocol import Secret
from ..refusal import Refusal
from .context import Context, RequestContext

router = APIRouter(tags=["rooms"])

GUESSING_WINDOW = 15 * clock.MINUTE
SEATS_AT_ONCE = GAMES_SHOWN = 50

Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
IsBot = Annotated[bool, Field(strict=True, description="Show everyone that a program plays.")]


class TypedText(PathConvertor):
    """Whatever a person typed or pasted, slashes and line breaks included."""

    regex = "(?s:.*)"


register_url_convertor("typed", TypedText())


class Sitter(BaseModel):
    secret: Secret
    name: str | None = Field(None, max_length=200, description="Unless the caller is signed in.")
    bot: IsBot = False


class NewRoom(Sitter):
    starter: Literal["host", "guest"] = "host"
    clock: Clock | None = None


class HeldSeat(BaseModel):
    code: str = Field(max_length=200)
    secret: Secret


class HeldSeats(BaseModel):
    seats: list[HeldSeat] = Field(max_length=SEATS_AT_ONCE)


class PastGame(BaseModel):
    number: int
    starter: int
    moves: str
    result: GameResult
    finished_at: datetime


class SeatReport(BaseModel):
    """An expired room, an unknown one and a wrong secret all look the same."""

    code: str
    seat: int | None
    room: PublicRoom | None
    games: list[PastGame]


class SeatReports(BaseModel):
    seats: list[SeatReport]


class Invitation(BaseModel):
    code: str
    link: str
    caveat: str | None = Field(description="Who cannot use the link, and why, in English.")
    caveat_code: str | None


@with_config(ConfigDict(title="RoomWithInvitation"))
class RoomWithInvitation(PublicRoom):
    invitation: Invitation


def invitation_to(context: RequestContext, code: str, page: str) -> Invitation:
    site = site_for_friends(context.settings, context.request.url)
    return Invitation(
        code=code,
        link=f"{site.url}/{page}",
        caveat=in_english(CAVEATS[site.caveat_code]) if site.caveat_code else None,
        caveat_code=site.caveat_code,
    )


def invitation(context: RequestContext, code: str) -> Invitation:
    return invitation_to(context, code, f"online/?room={code}")


async def qr_picture(link: str, finding: Awaitable[object]) -> Response:
    """A page cannot send a secret for a picture. So after too many wrong codes every link is
    drawn, right or wrong, which tells a guesser nothing."""
    try:
        await finding
    except Refusal as refusal:
        if refusal.problem["code"] != "too_many_codes":
            raise
    picture = io.BytesIO()
    segno.make_qr(link[:500]).save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


def code_guesses(context: RequestContext) -> Limit:
    allowance = context.settings.code_guesses
    return Limit(f"codes {context.address}", allowance, GUESSING_WINDOW, "too_many_codes")


async def find_room(context: RequestContext, written: str, secret: str | None = None) -> Room:
    """After too many wrong codes a right one is refused too, unless the caller has a seat there."""
    code, guesses = store.plain_code(written), code_guesses(context)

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


async def seated(context: RequestContext, sitter: Sitter) -> Seated:
    if account := await context.account():
        return Seated(hashed(sitter.secret), account.id, bot=sitter.bot)
    name = checked_name(sitter.name) if sitter.name else None
    if name and is_refused(name, context.settings.refused_words_text):
        raise Refusal(422, "nickname_refused")
    return Seated(hashed(sitter.secret), name=name, bot=sitter.bot)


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

    def report(connection: Connection, held: HeldSeat, room: Room | None, now: int) -> SeatReport:
        if room is None or (seat := store.seat_in(room, held.secret)) is None:
            return SeatReport(code=held.code, seat=None, room=None, games=[])
        games = [
            PastGame(
                number=game.number,
                starter=game.starter,
                moves=game.moves,
                result=result,
                finished_at=clock.as_datetime(finished_at),
            )
            for game, finished_at in store.finished_games(connection, room.code, GAMES_SHOWN)
            if (result := result_of(game))
        ]
        return SeatReport(code=held.code, seat=seat, room=public(room, now), games=games)

    def look(connection: Connection) -> list[SeatReport]:
        codes = [store.plain_code(held.code) for held in body.seats]
        rooms, now = store.read(connection, codes), uptime.play_time(connection)
        asked = zip(body.seats, codes, strict=True)
        return [report(connection, held, rooms.get(code), now) for held, code in asked]

    return SeatReports(seats=await context.database.read(look))


@router.get("/rooms/{code:typed}/qr.svg", response_class=Response)
async def qr_code(code: str, context: Context) -> Response:
    """The invitation's link as a picture."""
    return await qr_picture(
        invitation(context, store.plain_code(code)).link, find_room(context, code)
    )


@router.post("/rooms/{code:typed}/accept")
async def accept(code: str, body: Sitter, context: Context) -> PublicRoom:
    """Take the guest's seat, if it is free."""
    code, guest = (await find_room(context, code, body.secret)).code, await seated(context, body)
    room = await context.database.write(context.games.accept, code, guest)
    return public(room, await context.database.read(uptime.play_time))


# A typed code may hold a slash, so this route matches the longer ones too, and must follow them.
@router.get("/rooms/{code:typed}")
async def read_room(code: str, context: Context, bearer: Credentials) -> RoomWithInvitation:
    """The room as it stands, with its `invitation`. This takes no seat."""
    room = await find_room(context, code, bearer.credentials if bearer else None)
    now = await context.database.read(uptime.play_time)
    return {**public(room, now), "invitation": invitation(context, room.code)}
