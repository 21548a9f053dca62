"""Signing up, in and out, and looking after an account."""

import asyncio
import secrets
import time
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from ...digits import ascii_digits
from .. import clock
from ..accounts import store
from ..accounts.names import checked_name, name_key
from ..accounts.passwords import check_strength
from ..accounts.progress import ProgressChanges, ProgressRecord, ProgressSent, all_progress, merge
from ..accounts.refused_words import check_allowed
from ..accounts.store import Account, hashed
from ..guards.limits import Crowded, Limit
from ..points.results import PastGame, past_games
from ..points.standings import total_points
from ..ratings.store import OwnRating, own_rating
from ..refusal import Refusal
from ..removal import remove_account
from ..settings import SignUp
from .context import Context, RequestContext, SignedIn

router = APIRouter(tags=["accounts"])

GUESSING_WINDOW = 15 * clock.MINUTE
# Guesses at one name from everywhere. It is well above one address's share, so that no single
# stranger can lock a player out.
ADDRESSES_TO_LOCK_A_NAME = 10
TAKEN_NAMES_A_SIGN_UP = 10
LONGEST_WAIT, BETWEEN_TRIES = 10, 0.2  # seconds, for other sign-ins to end

Text = Annotated[str, Field(max_length=1024)]


class Password(BaseModel):
    password: Text


class Credentials(Password):
    name: Text


class NewAccount(Credentials):
    join_code: Text = Field("", description="If `GET /sign-up` says that one is needed.")


class SignUpRule(BaseModel):
    sign_up: SignUp


class PasswordChange(Password):
    new_password: Text


class Session(BaseModel):
    name: str | None = Field(description="Null when nobody is signed in.")
    points: int
    id: str | None = Field(description="The account's for ever, and never another's.")
    created_at: datetime | None
    deleted: bool = Field(description="Whether the account that the header names was deleted.")
    moderator: bool = False


class AccountData(Session):
    created_at: datetime
    games: list[PastGame]
    progress: dict[str, ProgressRecord]
    rating: OwnRating


async def session_of(context: RequestContext, account: Account) -> Session:
    return Session(
        name=account.name,
        points=await context.database.read(total_points, account.id),
        id=account.public_id,
        created_at=clock.as_datetime(account.created_at),
        deleted=False,
        moderator=account.moderator,
    )


def guessing_limits(context: RequestContext, name: str, account: Account | None) -> list[Limit]:
    settings = context.settings
    # With the hash in it, a new password starts the count again.
    target = account.password_hash if account else name_key(name)
    allowances = {
        f"guesses from {context.address}": settings.guesses_per_address,
        f"guesses at {target}": settings.guesses_per_name * ADDRESSES_TO_LOCK_A_NAME,
        f"guesses by {context.address} at {target}": settings.guesses_per_name,
    }
    return [Limit(*each, GUESSING_WINDOW, "too_many_passwords") for each in allowances.items()]


async def wait_for_turn(context: RequestContext, limits: list[Limit]) -> None:
    def begin(connection: Connection) -> None:
        for limit in limits:
            limit.begin_attempt(connection)

    deadline = time.monotonic() + LONGEST_WAIT
    while time.monotonic() < deadline:
        try:
            return await context.database.write(begin)
        except Crowded:
            await asyncio.sleep(BETWEEN_TRIES)
    raise Refusal(503, "sign_in_busy", 5)


async def authenticate(context: RequestContext, name: str, password: str) -> Account | None:
    """No more passwords are checked at once than could all be wrong within the limits."""
    account = await context.database.read(store.named, name)
    limits = guessing_limits(context, name, account)

    def end(connection: Connection, failed: bool) -> None:
        for limit in limits:
            limit.end_attempt(connection, failed)

    await wait_for_turn(context, limits)
    is_wrong = False
    try:
        is_wrong = not await context.hasher.matches(
            account.password_hash if account else None, password
        )
    finally:
        await context.database.write(end, is_wrong)
    return None if is_wrong else account


async def confirm(context: RequestContext, account: Account, password: str) -> None:
    if await authenticate(context, account.name, password) is None:
        raise Refusal(403, "wrong_password")


def _code_digest(code: str) -> str:
    """Case, spaces and punctuation do not count, since children copy the code from a board."""
    return hashed("".join(filter(str.isalnum, ascii_digits(name_key(code)))))


async def admit(context: RequestContext, join_code: str) -> None:
    """After too many wrong codes a right one is refused too, or guessing could go on."""
    settings = context.settings
    if settings.sign_up == "closed":
        raise Refusal(403, "sign_up_closed")
    if settings.sign_up == "open":
        return
    if not join_code:
        raise Refusal(403, "join_code_needed")
    counter = f"join codes {context.address}"
    guesses = Limit(counter, settings.code_guesses, GUESSING_WINDOW, "too_many_codes")
    is_right = secrets.compare_digest(_code_digest(join_code), _code_digest(settings.join_code))
    await context.database.write(guesses.check if is_right else guesses.spend)
    if not is_right:
        raise Refusal(403, "wrong_join_code")


@router.get("/sign-up")
async def who_can_sign_up(context: Context) -> SignUpRule:
    return SignUpRule(sign_up=context.settings.sign_up)


@router.post("/accounts", status_code=201)
async def sign_up(body: NewAccount, context: Context, response: Response) -> Session:
    """Create an account, and sign in to it by cookie."""
    await admit(context, body.join_code)
    name = checked_name(body.name)
    check_allowed(name, context.settings)
    check_strength(body.password)
    allowance, address = context.settings.sign_ups_per_hour, context.address
    made = Limit(f"sign-ups {address}", allowance, clock.HOUR, "too_many_accounts")
    taken = Limit(
        f"taken names {address}", allowance * TAKEN_NAMES_A_SIGN_UP, clock.HOUR, "too_many_names"
    )

    def look(connection: Connection) -> None:
        """Before the cost of a hash."""
        made.check(connection)
        taken.check(connection)
        if store.is_taken(connection, name):
            raise Refusal(409, "name_taken")

    def create(connection: Connection, password_hash: str) -> Account:
        made.spend(connection)
        return store.create(connection, name, password_hash)

    try:
        await context.database.read(look)
        account = await context.database.write(create, await context.hasher.hash(body.password))
    except Refusal as refusal:
        if refusal.problem["code"] == "name_taken":
            await context.database.write(taken.spend)
        raise
    await context.sign_in(response, account)
    return await session_of(context, account)


@router.post("/session")
async def sign_in(body: Credentials, context: Context, response: Response) -> Session:
    account = await authenticate(context, body.name, body.password)
    if account is None:
        raise Refusal(401, "wrong_name_or_password")
    await context.sign_in(response, account)
    return await session_of(context, account)


@router.get("/session")
async def who_is_signed_in(context: Context) -> Session:
    if account := await context.account():
        return await session_of(context, account)
    chosen = context.cookies.chosen_id
    deleted = chosen is not None and await context.database.read(store.was_deleted, chosen)
    return Session(name=None, points=0, id=None, created_at=None, deleted=deleted)


@router.delete("/session", status_code=204)
async def sign_out(context: Context, response: Response) -> None:
    await context.sign_out(response)


@router.put("/account/password", status_code=204)
async def change_password(
    body: PasswordChange, account: SignedIn, context: Context, response: Response
) -> None:
    """Ends every session. The caller is given a new one."""
    check_strength(body.new_password)
    await confirm(context, account, body.password)
    password_hash = await context.hasher.hash(body.new_password)
    account = await context.database.write(store.set_password, account, password_hash)
    await context.sign_in(response, account)


@router.post("/account/progress")
async def sync_progress(body: ProgressSent, account: SignedIn, context: Context) -> ProgressChanges:
    """Store the records that are newer than those held, and answer with what has changed."""
    allowance = context.settings.syncs_per_hour

    def sync(connection: Connection) -> ProgressChanges:
        Limit(f"syncs {account.id}", allowance, clock.HOUR, "too_many_syncs").spend(connection)
        return merge(connection, account, body)

    return await context.database.write(sync)


@router.get("/account/data")
async def download_data(account: SignedIn, context: Context, response: Response) -> AccountData:
    response.headers["Content-Disposition"] = 'attachment; filename="four-in-a-row.json"'
    games = await context.database.read(past_games, account)
    return AccountData(
        name=account.name,
        points=sum(game.points for game in games),
        created_at=clock.as_datetime(account.created_at),
        id=account.public_id,
        deleted=False,
        moderator=account.moderator,
        games=games,
        progress=await context.database.read(all_progress, account),
        rating=await context.database.read(own_rating, account.id),
    )


@router.delete("/account", status_code=204)
async def delete_account(
    body: Password, account: SignedIn, context: Context, response: Response
) -> None:
    await confirm(context, account, body.password)
    await context.database.write(remove_account, account)
    await context.sign_out(response)
