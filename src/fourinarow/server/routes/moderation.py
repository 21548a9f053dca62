"""What moderators can see and do."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query
from pydantic import BaseModel, Field

from ..accounts.rules import Rules
from ..accounts.signing_in import confirm
from ..accounts.store import Account
from ..moderation import players, tournaments
from ..moderation.finding import Group, ListedPlayers, PlayerWithResults, find_players, read_player
from ..moderation.log import ModerationLog, read_log
from ..moderation.proof import is_proved, new_proof
from ..moderation.rules import RulesInForce, read_rules, set_rules
from ..refusal import Refusal
from .context import Context, SignedIn
from .fields import Bearer, PageNumber, Password


async def _promoted(account: SignedIn) -> Account:
    if not account.moderator:
        raise Refusal(403, "not_a_moderator")
    return account


Promoted = Annotated[Account, Depends(_promoted)]


async def _moderator(account: Promoted, context: Context, proof: Bearer) -> Account:
    if not (proof and is_proved(account, await context.session_token(), proof)):
        context.check_takes_passwords()  # before the page asks for one
        raise Refusal(403, "password_needed")
    return account


Moderator = Annotated[Account, Depends(_moderator)]
PlayerId = Annotated[str, Path(pattern="^[0-9a-f]{1,64}$", description="The account's `id`.")]
ResultId = Annotated[int, Path(ge=0, lt=2**63)]

# On the router, so that no route can be added without it.
router = APIRouter(prefix="/moderation", tags=["moderation"], dependencies=[Depends(_moderator)])
proof_router = APIRouter(prefix="/moderation", tags=["moderation"])


class NewName(BaseModel):
    name: str = Field(max_length=1024)


class NewPassword(BaseModel):
    password: str


class Proof(BaseModel):
    proof: str = Field(description="The bearer token for the other routes of moderation.")


@proof_router.post("/proof")
async def prove_password(body: Password, account: Promoted, context: Context) -> Proof:
    await confirm(context.caller, context.hasher, account, body.password)
    return Proof(proof=new_proof(account, await context.session_token()))


@router.get("/players")
async def list_players(
    context: Context,
    name: Annotated[str, Query(max_length=200, description="Or any part of one.")] = "",
    group: Group = "all",
    page: PageNumber = 1,
) -> ListedPlayers:
    return await context.database.read(find_players, name, group, page)


@router.get("/players/{player}")
async def see_player(player: PlayerId, context: Context, page: PageNumber = 1) -> PlayerWithResults:
    return await context.database.read(read_player, player, page)


@router.put("/players/{player}/name")
async def rename_player(
    player: PlayerId, body: NewName, moderator: Moderator, context: Context
) -> NewName:
    settings = context.settings
    name = await context.database.write(players.rename, moderator, player, body.name, settings)
    return NewName(name=name)


@router.put("/players/{player}/suspension", status_code=204)
async def suspend_player(player: PlayerId, moderator: Moderator, context: Context) -> None:
    await context.database.write(players.suspend, moderator, player)


@router.delete("/players/{player}/suspension", status_code=204)
async def lift_suspension(player: PlayerId, moderator: Moderator, context: Context) -> None:
    await context.database.write(players.lift_suspension, moderator, player)


@router.post("/players/{player}/password")
async def reset_password(player: PlayerId, moderator: Moderator, context: Context) -> NewPassword:
    """A new random password. The player's sessions end."""
    password = players.new_password()
    password_hash = await context.hasher.hash(password)
    await context.database.write(players.reset_password, moderator, player, password_hash)
    return NewPassword(password=password)


@router.delete("/players/{player}", status_code=204)
async def remove_player(player: PlayerId, moderator: Moderator, context: Context) -> None:
    await context.database.write(players.remove_player, moderator, player)


@router.delete("/players/{player}/results/{result}", status_code=204)
async def remove_result(
    player: PlayerId, result: ResultId, moderator: Moderator, context: Context
) -> None:
    await context.database.write(players.remove_result, moderator, player, result)


@router.get("/tournaments")
async def list_tournaments(context: Context, page: PageNumber = 1) -> tournaments.ListedTournaments:
    return await context.database.read(tournaments.list_tournaments, page)


@router.post("/tournaments/{code}/end", status_code=204)
async def end_tournament(code: str, moderator: Moderator, context: Context) -> None:
    """Games in play are aborted."""
    await context.database.write(tournaments.end_tournament, moderator, code)


@router.delete("/tournaments/{code}", status_code=204)
async def delete_tournament(code: str, moderator: Moderator, context: Context) -> None:
    """With its nicknames and results. Games in play are aborted."""
    await context.database.write(tournaments.delete_tournament, moderator, code)


@router.get("/rules")
async def see_rules(context: Context) -> RulesInForce:
    return await context.database.read(read_rules, context.settings)


@router.put("/rules", status_code=204)
async def change_rules(body: Rules, moderator: Moderator, context: Context) -> None:
    """Who can sign up, and the words that no new name may hold."""
    await context.database.write(set_rules, moderator, context.settings, body)


@router.get("/log")
async def see_log(context: Context, page: PageNumber = 1) -> ModerationLog:
    return await context.database.read(read_log, page)
