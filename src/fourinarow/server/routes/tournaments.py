"""Making, joining, running and watching tournaments."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Response
from typing_extensions import TypedDict

from ...codes import plain_code
from ..games.holder import Holder
from ..tournaments import joining, organising, store
from ..tournaments.finding import find, find_own
from ..tournaments.snapshots import MOST_BOARDS, TournamentSnapshot
from ..tournaments.spreadsheet import WORKBOOK_TYPE, as_csv, as_workbook
from ..tournaments.standings import EntrantStanding
from ..tournaments.view import TournamentView, encoded_view
from .context import Context, RequestContext
from .fields import TYPED_CODE, Bearer, IsBot
from .holders import WithSecret, holder, visitor
from .invitations import Invitation, invitation_to, qr_picture

router = APIRouter(prefix="/tournaments", tags=["tournaments"])

PlayerId = Annotated[int, Path(ge=0, lt=2**63)]
NO_SECRET = WithSecret()


class NewTournament(WithSecret, organising.TournamentPlan):
    pass


class Nickname(WithSecret):
    nickname: str


class NewPlayer(Nickname):
    bot: IsBot = False


class Pause(WithSecret):
    paused: bool


class Joining(WithSecret):
    open: bool


class JoinedPlayer(TypedDict):
    id: int
    nickname: str


def invitation(context: RequestContext, code: str) -> Invitation:
    return invitation_to(context, code, f"tournament/?code={code}")


async def view(
    context: RequestContext, code: str, caller: Holder, top: int | None = None, boards: int = 0
) -> Response:
    glance = await find(context.caller, code, caller)
    snapshot = await context.tournaments.snapshot_for(glance)
    link = invitation(context, glance.code).model_dump(exclude={"code"})
    encoded = encoded_view(glance, snapshot, link, top, boards)
    return Response(encoded, media_type="application/json")


async def organise(
    context: RequestContext, code: str, body: WithSecret, job: Callable[..., None], *extra: Any
) -> Response:
    caller = await holder(context, body.secret)
    glance = await find_own(context.caller, code, caller)
    await context.database.write(store.locked, glance.code, job, *extra)
    context.tournaments.snapshots.forget(glance.code)
    return await view(context, code, caller)


@router.post("", status_code=201)
async def create_tournament(body: NewTournament, context: Context) -> Invitation:
    """Sent again before that tournament has finished, it gives the same code."""
    organiser = await holder(context, body.secret)
    code = await context.database.write(organising.create, context.caller, organiser, body)
    return invitation(context, code)


@router.post(f"{TYPED_CODE}/players", status_code=201, responses={200: {"model": JoinedPlayer}})
async def join(code: str, body: NewPlayer, context: Context, response: Response) -> JoinedPlayer:
    """A repeat answers 200, with the nickname that the player already has."""
    caller = await holder(context, body.secret)
    glance = await find(context.caller, code, caller)
    entrant, is_new = await context.database.write(
        store.locked,
        glance.code,
        joining.join,
        context.games,
        caller,
        body.nickname,
        context.caller,
        body.bot,
    )
    response.status_code = 201 if is_new else 200
    return {"id": entrant.id, "nickname": entrant.nickname}


# A typed code may hold a slash, so this must come before the player's own route.
@router.post(f"{TYPED_CODE}/players/{{player}}/pause", response_model=TournamentView)
async def pause_player(code: str, player: PlayerId, body: Pause, context: Context) -> Response:
    """For the organiser. The player can still come back by themselves."""
    return await organise(context, code, body, organising.pause, player, body.paused)


@router.post(f"{TYPED_CODE}/pause", response_model=TournamentView)
async def pause(code: str, body: Pause, context: Context) -> Response:
    """A paused player finishes their game, and is not paired again until they come back."""
    caller = await holder(context, body.secret)
    glance = await find(context.caller, code, caller)
    await context.database.write(store.locked, glance.code, joining.pause, caller, body.paused)
    return await view(context, code, caller)


@router.post(f"{TYPED_CODE}/start", response_model=TournamentView)
async def start(code: str, context: Context, body: WithSecret = NO_SECRET) -> Response:
    return await organise(context, code, body, organising.start, context.settings)


@router.post(f"{TYPED_CODE}/joining", response_model=TournamentView)
async def set_joining(code: str, body: Joining, context: Context) -> Response:
    return await organise(context, code, body, organising.set_joining, body.open)


@router.post(f"{TYPED_CODE}/end", response_model=TournamentView)
async def end(code: str, context: Context, body: WithSecret = NO_SECRET) -> Response:
    """Finish now. Games in play are aborted."""
    return await organise(context, code, body, organising.end, context.games)


@router.post(f"{TYPED_CODE}/players/{{player}}/rename", response_model=TournamentView)
async def rename(code: str, player: PlayerId, body: Nickname, context: Context) -> Response:
    return await organise(
        context,
        code,
        body,
        organising.rename,
        context.games,
        player,
        body.nickname,
        context.settings,
    )


@router.post(f"{TYPED_CODE}/players/{{player}}/remove", response_model=TournamentView)
async def remove(
    code: str, player: PlayerId, context: Context, body: WithSecret = NO_SECRET
) -> Response:
    """The player forfeits a game in play. Their secret, account and nickname cannot join again."""
    return await organise(context, code, body, organising.remove, context.games, player)


async def results_file(
    context: RequestContext,
    code: str,
    secret: str | None,
    write: Callable[[list[EntrantStanding]], bytes],
    ending: str,
    media_type: str,
) -> Response:
    glance = await find_own(context.caller, code, await visitor(context, secret))
    snapshot = await context.database.read(TournamentSnapshot, glance)
    file = await asyncio.to_thread(write, snapshot.standings)
    saved_as = {"Content-Disposition": f'attachment; filename="{glance.code}.{ending}"'}
    return Response(file, media_type=media_type, headers=saved_as)


@router.get(f"{TYPED_CODE}/results.csv", response_class=Response)
async def results(code: str, context: Context, secret: Bearer) -> Response:
    """For the organiser."""
    return await results_file(context, code, secret, as_csv, "csv", "text/csv")


@router.get(f"{TYPED_CODE}/results.xlsx", response_class=Response)
async def results_workbook(code: str, context: Context, secret: Bearer) -> Response:
    """For the organiser. It opens in columns in a spreadsheet of any region."""
    return await results_file(context, code, secret, as_workbook, "xlsx", WORKBOOK_TYPE)


@router.get(f"{TYPED_CODE}/qr.svg", response_class=Response)
async def tournament_qr_code(code: str, context: Context) -> Response:
    """The tournament's link as a picture."""
    return await qr_picture(invitation(context, plain_code(code)).link, find(context.caller, code))


# A typed code may hold a slash, so this route matches the longer ones too, and must follow them.
@router.get(TYPED_CODE, response_model=TournamentView)
async def read_tournament(
    code: str,
    context: Context,
    secret: Bearer,
    top: Annotated[int | None, Query(ge=0, lt=2**31, description="Standings. All if null.")] = None,
    boards: Annotated[int, Query(ge=0, le=MOST_BOARDS, description="Of games in play.")] = 0,
) -> Response:
    """A player who asks every few seconds, with their secret or signed in, counts as present."""
    return await view(context, code, await visitor(context, secret), top, boards)
