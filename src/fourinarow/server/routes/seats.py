"""Everything that a caller has a place in: their rooms, and an account's tournaments."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ...codes import plain_code
from ..games import seats
from ..games.seats import SEATS_AT_ONCE, SeatReport
from ..realtime.protocol import Secret
from ..refusal import Refusal
from ..tournaments import owners
from .context import Context, SignedIn
from .holders import WithSecret, holder

router = APIRouter(tags=["rooms"])


class HeldSeat(WithSecret):
    code: str = Field(max_length=200)


class HeldSeats(BaseModel):
    seats: list[HeldSeat] = Field([], max_length=SEATS_AT_ONCE)


class SeatReports(BaseModel):
    seats: list[SeatReport] = Field(description="One for each that was sent.")
    own: list[SeatReport] = Field(
        description="The account's other rooms with a game in play, or one that its records lack."
    )
    tournaments: list[owners.OwnTournament] = Field(description="That it organises or plays in.")


class GuestsPlace(BaseModel):
    code: str = Field(max_length=200)
    secret: Secret


class GuestsPlaces(BaseModel):
    seats: list[GuestsPlace] = Field([], max_length=SEATS_AT_ONCE)
    tournaments: list[GuestsPlace] = Field([], max_length=SEATS_AT_ONCE)


@router.post("/seats")
async def read_seats(body: HeldSeats, context: Context) -> SeatReports:
    """The rooms in which the caller has a seat, each with its latest finished games."""
    account = await context.account()
    if context.cookies.chosen_id and not account:  # or its seats would all seem to have gone
        raise Refusal(401, "signed_out")
    held = [(each.code, await holder(context, each.secret)) for each in body.seats]
    read = context.database.read
    reports = SeatReports(seats=await read(seats.reports, held), own=[], tournaments=[])
    if account:
        reports.own = await read(seats.own_reports, account.id, [code for code, _ in held])
        reports.tournaments = await read(owners.listed, account.id)
    return reports


@router.post("/account/seats", status_code=204)
async def keep_seats(body: GuestsPlaces, account: SignedIn, context: Context) -> None:
    """Give the account what these secrets hold, unless another account has it.

    A pupil is given nothing, since the other players may be strangers.
    """
    if account.class_id is not None:
        return
    write, games = context.database.write, context.games
    if held := [(each.code, each.secret) for each in body.seats]:
        await write(seats.keep, games, account.id, held)
    for each in body.tournaments:
        await write(owners.keep, games, account.id, plain_code(each.code), each.secret)
