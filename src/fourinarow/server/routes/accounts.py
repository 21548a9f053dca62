"""Signing up, in and out, and looking after an account."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from .. import clock
from ..accounts import recovery, store
from ..accounts.names import name_key
from ..accounts.passwords import check_strength
from ..accounts.roll_call import AccountState, live_sessions, not_signed_in
from ..accounts.rules import rules_of
from ..accounts.signing_in import authenticate, confirm
from ..accounts.signing_up import register
from ..accounts.store import Account
from ..listing import is_hidden
from ..points.results import PastResult, past_games
from ..ratings.store import OwnRating, own_rating
from ..records.store import ProgressRecord, all_records
from ..records.sync import ProgressChanges, ProgressSent, sync
from ..refusal import Refusal
from ..removal import remove_account
from ..settings import SignUp
from .context import Context, RequestContext, SignedIn
from .fields import Password, Text
from .sessions import Session, read_session

router = APIRouter(tags=["accounts"])


class Credentials(Password):
    name: Text


class NewAccount(Credentials):
    join_code: Text = Field("", description="If `GET /sign-up` says that one is needed.")


class SignUpRule(BaseModel):
    sign_up: SignUp
    takes_passwords: bool = Field(description="False over plain HTTP from another machine.")


class PasswordChange(Password):
    new_password: Text


class NewSession(Session):
    renamed: bool = Field(
        False, description="Only there if the name that was given is a former one."
    )


class RecoveryCode(BaseModel):
    recovery_code: str = Field(description="It replaces any earlier one, and is not shown again.")


class SessionWithCode(Session, RecoveryCode):
    pass


class Recovery(BaseModel):
    name: Text
    recovery_code: Text
    new_password: Text


class RecoveryState(BaseModel):
    has_code: bool


class AccountIds(BaseModel):
    ids: list[Annotated[str, Field(pattern="^[0-9a-f]{1,64}$")]] = Field(max_length=200)


class AccountStates(BaseModel):
    accounts: list[AccountState]


class AccountData(Session):
    created_at: datetime
    games: list[PastResult]
    progress: dict[str, ProgressRecord]
    rating: OwnRating
    hidden: bool


async def session_of(context: RequestContext, account: Account) -> Session:
    return await context.database.read(read_session, account)


@router.get("/sign-up")
async def who_can_sign_up(context: Context) -> SignUpRule:
    rules = await context.database.read(rules_of, context.settings)
    return SignUpRule(sign_up=rules.sign_up, takes_passwords=context.takes_passwords)


@router.post("/accounts", status_code=201)
async def sign_up(body: NewAccount, context: Context) -> SessionWithCode:
    """Create an account, and sign in to it by cookie."""
    account, code = await register(
        context.caller, context.hasher, body.name, body.password, body.join_code
    )
    await context.sign_in(account)
    return SessionWithCode(**dict(await session_of(context, account)), recovery_code=code)


@router.post("/recovery")
async def recover_account(body: Recovery, context: Context) -> SessionWithCode:
    """Replace a forgotten password, end every session, and sign in."""
    account, code = await recovery.recover(
        context.caller, context.hasher, body.name, body.recovery_code, body.new_password
    )
    await context.sign_in(account)
    return SessionWithCode(**dict(await session_of(context, account)), recovery_code=code)


@router.get("/account/recovery-code")
async def has_recovery_code(account: SignedIn, context: Context) -> RecoveryState:
    return RecoveryState(has_code=bool(await context.database.read(recovery.code_hash_of, account)))


@router.post("/account/recovery-code")
async def new_recovery_code(body: Password, account: SignedIn, context: Context) -> RecoveryCode:
    await confirm(context.caller, context.hasher, account, body.password)
    code, code_hash = await recovery.draw(context.hasher)
    await context.database.write(recovery.keep, account, code_hash)
    return RecoveryCode(recovery_code=code)


@router.post("/session", response_model_exclude_unset=True)
async def sign_in(body: Credentials, context: Context) -> NewSession:
    account = await authenticate(context.caller, context.hasher, body.name, body.password)
    if account is None:
        raise Refusal(401, "wrong_name_or_password")
    await context.sign_in(account)
    session = NewSession(**dict(await session_of(context, account)))
    if name_key(body.name) != name_key(account.name):
        session.renamed = True
    return session


@router.post("/sessions")
async def roll_call(body: AccountIds, context: Context) -> AccountStates:
    """How these accounts stand, and any other whose live cookie came with the request.

    This renews no session.
    """
    cookies, tokens = context.cookies, context.cookies.tokens()
    live = await context.database.read_briefly(live_sessions, tokens.values())
    found = {
        live[token].account["id"]: live[token].account
        for name, token in tokens.items()
        if token in live and name == cookies.name_for_id(live[token].account["id"])
    }
    if default := live.get(token := cookies.token(cookies.default)):
        account_id = default.account["id"]
        if cookies.by_account:
            if account_id not in found:
                seconds = default.expires_at - clock.now()
                cookies.set(cookies.name_for_id(account_id), token, seconds)
            cookies.set(cookies.default, "", 0)
        found[account_id] = default.account
    if others := set(body.ids) - found.keys():
        found |= await context.database.read(not_signed_in, others)
    return AccountStates(accounts=[found[each] for each in dict.fromkeys([*body.ids, *found])])


@router.get("/session")
async def who_is_signed_in(context: Context) -> Session:
    if account := await context.account():
        return await session_of(context, account)
    chosen = context.cookies.chosen_id
    deleted = chosen is not None and await context.database.read(store.was_deleted, chosen)
    return Session(name=None, points=0, id=None, created_at=None, deleted=deleted)


@router.delete("/session", status_code=204)
async def sign_out(context: Context) -> None:
    await context.sign_out()


@router.put("/account/password", status_code=204)
async def change_password(body: PasswordChange, account: SignedIn, context: Context) -> None:
    """Ends the recovery code and every session. The caller is given a new session."""
    store.refuse_pupil(account)
    check_strength(body.new_password)
    await confirm(context.caller, context.hasher, account, body.password)
    password_hash = await context.hasher.hash(body.new_password)
    account = await context.database.write(store.set_password, account, password_hash)
    await context.sign_in(account)


@router.post("/account/progress")
async def sync_progress(body: ProgressSent, account: SignedIn, context: Context) -> ProgressChanges:
    """Store the records that are newer than those held, and answer with what has changed."""
    return await sync(context.caller, context.verifiers, account, body)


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
        class_id=(await session_of(context, account)).class_id,
        games=games,
        progress=await context.database.read(all_records, account),
        rating=await context.database.read(own_rating, account.id),
        hidden=await context.database.read(is_hidden, account.id),
    )


@router.delete("/account", status_code=204)
async def delete_account(body: Password, account: SignedIn, context: Context) -> None:
    await confirm(context.caller, context.hasher, account, body.password)
    await context.database.write(remove_account, account)
    await context.sign_out()
