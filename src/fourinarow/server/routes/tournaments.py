"""Making, joining, running and watching tournaments."""

from collections.abc import Callable
from typing import Annotated, Any, Self

from fastapi import APIRouter, Path, Query, Response
from pydantic import BaseModel, Field, model_validator
from sqlalchemy import Connection
from typing_extensions import TypedDict

from ...codes import plain_code
from ...content.tournaments import MOST_ROUNDS
from ..accounts.store import hashed, refuse_pupil
from ..games.holder import Holder
from ..name_lists import read_names
from ..realtime.protocol import Secret
from ..refusal import Refusal
from ..tournaments import joining, organising, store
from ..tournaments.finding import find, find_any, find_own
from ..tournaments.plan import PastedLines, TournamentPlan
from ..tournaments.snapshots import MOST_BOARDS, Glance, TournamentSnapshot
from ..tournaments.spreadsheet import sheet_of
from ..tournaments.swiss import play, rounds, tables
from ..tournaments.swiss.store import HandResult
from ..tournaments.view import TournamentView, encoded_view
from .context import Context, RequestContext
from .fields import TYPED_CODE, Bearer, IsBot
from .holders import WithSecret, holder, visitor
from .invitations import Invitation, invitation_to, qr_picture
from .spreadsheets import Ending, spreadsheet

router = APIRouter(prefix="/tournaments", tags=["tournaments"])

RowId = Annotated[int, Path(ge=0, lt=2**63)]
Number = Annotated[int, Path(ge=1, lt=2**31)]
NO_SECRET = WithSecret()


class NewTournament(WithSecret, TournamentPlan):
    players: PastedLines = Field(default=[])

    @model_validator(mode="after")
    def _has_somewhere_to_play(self) -> Self:
        if self.players and self.played_on == "devices":
            raise ValueError("a list of players needs played_on to be tables or boards")
        return self


class MadeTournament(Invitation):
    players: list[str] = Field(description="The names that were read from the pasted lines.")
    left_out: list[str] = Field(description="Lines that were taken for headings.")


class LateNames(WithSecret):
    players: PastedLines


class ResultByHand(WithSecret):
    result: HandResult | None = Field(description="Null takes back a result of the current round.")


class TableSecret(BaseModel):
    secret: Secret


class CalledPairing(TableSecret):
    pairing: int = Field(strict=True, ge=0, lt=2**63)


class TableNumber(TypedDict):
    number: int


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
    context: RequestContext,
    glance: Glance,
    top: int | None = None,
    boards: int = 0,
    round_: int | None = None,
) -> Response:
    snapshot = await context.tournaments.snapshot_for(glance)
    link = invitation(context, glance.code).model_dump(exclude={"code"})
    encoded = encoded_view(glance, snapshot, link, top, boards, round_)
    return Response(encoded, media_type="application/json")


async def follow_up(context: RequestContext, glance: Glance) -> None:
    """After a change. The director would do it a moment later, but the caller should see it."""
    if glance.tournament.format == "swiss":
        await context.database.write(store.locked, glance.code, play.advance, context.games)
    context.tournaments.snapshots.forget(glance.code)


async def changed_view(context: RequestContext, glance: Glance, caller: Holder) -> Response:
    await follow_up(context, glance)
    return await view(context, await find_any(context.caller, glance.code, caller))


async def organise(
    context: RequestContext, code: str, body: WithSecret, job: Callable[..., None], *extra: Any
) -> Response:
    caller = await holder(context, body.secret)
    glance = await find_own(context.caller, code, caller)
    await context.database.write(store.locked, glance.code, job, *extra)
    return await changed_view(context, glance, caller)


@router.post("", status_code=201)
async def create_tournament(body: NewTournament, context: Context) -> MadeTournament:
    """Sent again before that tournament has finished, it gives the same code."""
    organiser = await holder(context, body.secret)
    refuse_pupil(await context.account())

    def create(connection: Connection) -> str:
        code = organising.create(connection, context.caller, organiser, body)
        if body.players:
            store.locked(connection, code, joining.enter_list, body.players, context.settings)
        return code

    made = invitation(context, await context.database.write(create))
    names, left_out = read_names(body.players, title=body.name.strip())
    return MadeTournament(**made.model_dump(), players=names, left_out=left_out)


@router.post(f"{TYPED_CODE}/entrants", response_model=TournamentView)
async def enter_names(code: str, body: LateNames, context: Context) -> Response:
    """For the organiser. They play from the next round. Names that are in are passed over."""
    return await organise(context, code, body, joining.enter_late, body.players, context.settings)


@router.post(f"{TYPED_CODE}/rounds/{{number}}", response_model=TournamentView)
async def start_round(
    code: str, number: Number, context: Context, body: WithSecret = NO_SECRET
) -> Response:
    """Round 1 starts the tournament. If no round can be paired, the tournament finishes."""
    caller = await holder(context, body.secret)
    glance = await find_own(context.caller, code, caller)
    await context.tournaments.start_round(glance.code, number)
    return await changed_view(context, glance, caller)


@router.put(f"{TYPED_CODE}/pairings/{{pairing}}/result", response_model=TournamentView)
async def enter_result(code: str, pairing: RowId, body: ResultByHand, context: Context) -> Response:
    """For the organiser, in any round and after the end. It ends a game that is in play."""
    return await organise(
        context, code, body, rounds.enter_result, context.games, pairing, body.result
    )


@router.post(f"{TYPED_CODE}/tables", status_code=201)
async def become_table(code: str, body: TableSecret, context: Context) -> TableNumber:
    """The secret is the tablet's own, whoever is signed in on it. A repeat is harmless."""
    glance = await find(context.caller, code, await visitor(context, body.secret))
    is_trusted = glance.is_organiser or glance.is_pupil
    adding = tables.add, hashed(body.secret), is_trusted
    number: int = await context.database.write(store.locked, glance.code, *adding)
    await follow_up(context, glance)
    return {"number": number}


@router.post(f"{TYPED_CODE}/tables/{{number}}/remove", response_model=TournamentView)
async def remove_table(
    code: str, number: Number, context: Context, body: WithSecret = NO_SECRET
) -> Response:
    """For the organiser, or the table itself. Its game carries on at another."""
    caller = await holder(context, body.secret)
    glance = await find(context.caller, code, caller)
    if not glance.is_organiser and glance.table != number:
        raise Refusal(403, "not_the_organiser")
    await context.database.write(store.locked, glance.code, tables.remove, context.games, number)
    return await changed_view(context, glance, caller)


# A typed code may hold a slash, so this must come before the tournament's own start.
@router.post(f"{TYPED_CODE}/tables/{{number}}/start", response_model=TournamentView)
async def start_at_table(
    code: str, number: Number, body: CalledPairing, context: Context
) -> Response:
    """The two who were called to the table are there. The answer has their `room`."""
    caller = await visitor(context, body.secret)
    glance = await find(context.caller, code, caller)
    starting = tables.start_game, context.games, hashed(body.secret), number, body.pairing
    await context.database.write(store.locked, glance.code, *starting)
    return await changed_view(context, glance, caller)


@router.post(f"{TYPED_CODE}/players", status_code=201, responses={200: {"model": JoinedPlayer}})
async def join(code: str, body: NewPlayer, context: Context, response: Response) -> JoinedPlayer:
    """A repeat answers 200, with the nickname that the player already has."""
    caller = await holder(context, body.secret)
    glance = await find(context.caller, code, caller)
    if not glance.is_pupil:
        refuse_pupil(await context.account())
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
async def pause_player(code: str, player: RowId, body: Pause, context: Context) -> Response:
    """For the organiser. The player can still come back by themselves."""
    return await organise(context, code, body, organising.pause, player, body.paused)


@router.post(f"{TYPED_CODE}/pause", response_model=TournamentView)
async def pause(code: str, body: Pause, context: Context) -> Response:
    """A paused player finishes their game, and is not paired again until they come back."""
    caller = await holder(context, body.secret)
    glance = await find(context.caller, code, caller)
    await context.database.write(store.locked, glance.code, joining.pause, caller, body.paused)
    return await changed_view(context, glance, caller)


@router.post(f"{TYPED_CODE}/start", response_model=TournamentView)
async def start(code: str, context: Context, body: WithSecret = NO_SECRET) -> Response:
    """Of a Swiss, this starts round 1."""
    glance = await find_own(context.caller, code, await holder(context, body.secret))
    if glance.tournament.format == "swiss":
        return await start_round(code, 1, context, body)
    return await organise(context, code, body, organising.start, context.settings)


@router.post(f"{TYPED_CODE}/joining", response_model=TournamentView)
async def set_joining(code: str, body: Joining, context: Context) -> Response:
    return await organise(context, code, body, organising.set_joining, body.open)


@router.post(f"{TYPED_CODE}/end", response_model=TournamentView)
async def end(code: str, context: Context, body: WithSecret = NO_SECRET) -> Response:
    """Finish now. Games in play are aborted."""
    return await organise(context, code, body, organising.end, context.games)


@router.post(f"{TYPED_CODE}/players/{{player}}/rename", response_model=TournamentView)
async def rename(code: str, player: RowId, body: Nickname, context: Context) -> Response:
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
    code: str, player: RowId, context: Context, body: WithSecret = NO_SECRET
) -> Response:
    """The player forfeits a game in play. Their secret, account and nickname cannot join again."""
    return await organise(context, code, body, organising.remove, context.games, player)


async def results_file(
    context: RequestContext, code: str, secret: str | None, ending: Ending
) -> Response:
    glance = await find_own(context.caller, code, await visitor(context, secret))
    snapshot = await context.database.read(TournamentSnapshot, glance)
    sheet = sheet_of(snapshot.standings, has_tiebreaks=glance.tournament.format == "swiss")
    return await spreadsheet(glance.code, ending, sheet)


@router.get(f"{TYPED_CODE}/results.csv", response_class=Response)
async def results(code: str, context: Context, secret: Bearer) -> Response:
    """For the organiser."""
    return await results_file(context, code, secret, "csv")


@router.get(f"{TYPED_CODE}/results.xlsx", response_class=Response)
async def results_workbook(code: str, context: Context, secret: Bearer) -> Response:
    """For the organiser. It opens in columns in a spreadsheet of any region."""
    return await results_file(context, code, secret, "xlsx")


@router.get(f"{TYPED_CODE}/qr.svg", response_class=Response)
async def tournament_qr_code(code: str, context: Context) -> Response:
    """The tournament's link as a picture."""
    link = invitation(context, plain_code(code)).link
    return await qr_picture(link, find_any(context.caller, code))


# A typed code may hold a slash, so this route matches the longer ones too, and must follow them.
@router.get(TYPED_CODE, response_model=TournamentView)
async def read_tournament(
    code: str,
    context: Context,
    secret: Bearer,
    top: Annotated[int | None, Query(ge=0, lt=2**31, description="Standings. All if null.")] = None,
    boards: Annotated[int, Query(ge=0, le=MOST_BOARDS, description="Of games in play.")] = 0,
    round: Annotated[int | None, Query(ge=1, le=MOST_ROUNDS, description="Of `pairings`.")] = None,
) -> Response:
    """A player who asks every few seconds, with their secret or signed in, counts as present."""
    glance = await find(context.caller, code, await visitor(context, secret))
    return await view(context, glance, top, boards, round)
