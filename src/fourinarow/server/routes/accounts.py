"""Signing up, in and out, and looking after an account."""

from collections.abc import Callable
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from .. import clock
from ..accounts import players
from ..accounts.names import checked_name, name_key
from ..accounts.passwords import check_strength
from ..accounts.players import Account
from ..accounts.removal import remove_player
from ..guards.limits import Limit
from ..ranking.results import PastGame, past_games
from ..ranking.standings import total_points
from ..refusal import Refusal
from .visit import Caller, SignedIn, Visit

router = APIRouter(tags=["accounts"])

GUESSING_WINDOW = 15 * clock.MINUTE
# Guesses at one name from everywhere. It is well above one address's share, so that no single
# stranger can lock a player out.
ADDRESSES_TO_LOCK_A_NAME = 10

Text = Annotated[str, Field(max_length=1024)]


class Password(BaseModel):
    password: Text


class Credentials(Password):
    name: Text


class PasswordChange(Password):
    new_password: Text


class Session(BaseModel):
    name: str | None = Field(description="Null when nobody is signed in.")
    points: int = 0


class AccountData(Session):
    created_at: datetime
    games: list[PastGame]


async def session_of(visit: Visit, account: Account) -> Session:
    return Session(name=account.name, points=await visit.database.read(total_points, account.id))


def guessing_limits(visit: Visit, name: str, account: Account | None) -> list[Limit]:
    settings = visit.settings
    # With the hash in it, a new password starts the count again.
    target = account.password_hash if account else name_key(name)
    allowances = {
        f"guesses from {visit.address}": settings.guesses_per_address,
        f"guesses at {target}": settings.guesses_per_name * ADDRESSES_TO_LOCK_A_NAME,
        f"guesses by {visit.address} at {target}": settings.guesses_per_name,
    }
    complaint = "There have been too many wrong passwords."
    return [Limit(*each, GUESSING_WINDOW, complaint) for each in allowances.items()]


async def authenticate(visit: Visit, name: str, password: str) -> Account | None:
    """An attempt is counted before it is checked, and given back unless it proves wrong."""
    account = await visit.database.read(players.named, name)
    limits = guessing_limits(visit, name, account)

    def for_each(connection: Connection, count: Callable[[Limit, Connection], None]) -> None:
        for limit in limits:
            count(limit, connection)

    await visit.database.write(for_each, Limit.spend)
    is_wrong = False
    try:
        is_wrong = not await visit.hasher.matches(
            account.password_hash if account else None, password
        )
    finally:
        if not is_wrong:
            await visit.database.write(for_each, Limit.refund)
    return None if is_wrong else account


async def confirm(visit: Visit, account: Account, password: str) -> None:
    if await authenticate(visit, account.name, password) is None:
        raise Refusal(403, "The password is wrong.")


@router.post("/accounts", status_code=201)
async def sign_up(body: Credentials, visit: Caller, response: Response) -> Session:
    """Create an account, and sign in to it by cookie."""
    name = checked_name(body.name)
    check_strength(body.password)
    complaint = "Too many accounts have been made from this address."
    allowance = visit.settings.sign_ups_per_hour
    await visit.database.write(
        Limit(f"sign-ups {visit.address}", allowance, clock.HOUR, complaint).spend
    )
    password_hash = await visit.hasher.hash(body.password)
    account = await visit.database.write(players.create, name, password_hash)
    await visit.sign_in(response, account)
    return Session(name=account.name)


@router.post("/session")
async def sign_in(body: Credentials, visit: Caller, response: Response) -> Session:
    account = await authenticate(visit, body.name, body.password)
    if account is None:
        raise Refusal(401, "The name or the password is wrong.")
    await visit.sign_in(response, account)
    return await session_of(visit, account)


@router.get("/session")
async def who_is_signed_in(visit: Caller) -> Session:
    account = await visit.account()
    return await session_of(visit, account) if account else Session(name=None)


@router.delete("/session", status_code=204)
async def sign_out(visit: Caller, response: Response) -> None:
    await visit.sign_out(response)


@router.put("/account/password", status_code=204)
async def change_password(
    body: PasswordChange, account: SignedIn, visit: Caller, response: Response
) -> None:
    """Ends every session. The caller is given a new one."""
    check_strength(body.new_password)
    await confirm(visit, account, body.password)
    password_hash = await visit.hasher.hash(body.new_password)
    account = await visit.database.write(players.set_password, account, password_hash)
    await visit.sign_in(response, account)


@router.get("/account/data")
async def download_data(account: SignedIn, visit: Caller, response: Response) -> AccountData:
    response.headers["Content-Disposition"] = 'attachment; filename="four-in-a-row.json"'
    games = await visit.database.read(past_games, account)
    return AccountData(
        name=account.name,
        points=sum(game.points for game in games),
        created_at=clock.as_datetime(account.created_at),
        games=games,
    )


@router.delete("/account", status_code=204)
async def delete_account(
    body: Password, account: SignedIn, visit: Caller, response: Response
) -> None:
    await confirm(visit, account, body.password)
    await visit.database.write(remove_player, account)
    await visit.sign_out(response)
