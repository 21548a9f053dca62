"""Making, joining, running and watching tournaments."""

from collections.abc import Callable
from typing import Annotated, Any, NotRequired, TypeVar

from fastapi import APIRouter, Path, Query, Response
from pydantic import BaseModel, Field
from pydantic_core import to_json
from sqlalchemy import Connection
from typing_extensions import TypedDict

from ...content.clocks import CLOCKS
from .. import clock
from ..accounts.names import checked_name
from ..accounts.refused_words import check_allowed
from ..accounts.store import hashed
from ..games.room import Clock
from ..games.store import plain_code
from ..guards.limits import Limit
from ..realtime.protocol import Secret
from ..refusal import Refusal
from ..tournaments import joining, organising, store
from ..tournaments.snapshots import MOST_BOARDS, Glance, Snapshot, read_glance
from ..tournaments.spreadsheet import as_csv
from ..tournaments.standings import BracketMatch, LiveBoard, Standing
from ..tournaments.store import Format, State, Tournament
from .context import Context, RequestContext
from .rooms import Credentials, Invitation, IsBot, code_guesses, invitation_to, qr_picture

router = APIRouter(prefix="/tournaments", tags=["tournaments"])

Answer = TypeVar("Answer")
PlayerId = Annotated[int, Path(ge=0, lt=2**63)]

LONGEST_TITLE = 60
USUAL_MINUTES = 20
USUAL_CLOCK = Clock(seconds=CLOCKS["steady"].seconds, increment=CLOCKS["steady"].increment)


class Caller(BaseModel):
    secret: Secret


class NewTournament(Caller):
    name: str
    format: Format
    minutes: float | None = Field(None, gt=0, le=12 * 60, description="Of an arena: 20 if null.")
    clock: Clock | None = Field(None, description="180 seconds and 2 a move if null.")


class Nickname(Caller):
    nickname: str


class NewPlayer(Nickname):
    bot: IsBot = False


class Pause(Caller):
    paused: bool


class Joining(Caller):
    open: bool


class Entry(TypedDict):
    id: int
    nickname: str


class TournamentView(TypedDict):
    """`room` is the caller's game in play. Only a knockout has a `bracket`."""

    code: str
    name: str
    format: Format
    state: State
    minutes: float | None
    clock: Clock
    link: str
    caveat_code: str | None
    ends_in: int | None
    joining: bool
    players: int
    is_organiser: bool
    removed: bool
    room: str | None
    you: Standing | None
    standings: list[Standing]
    boards: NotRequired[list[LiveBoard]]
    bracket: NotRequired[list[list[BracketMatch]]]


def invitation(context: RequestContext, code: str) -> Invitation:
    return invitation_to(context, code, f"tournament/?code={code}")


async def find(context: RequestContext, written: str, secret: str | None = None) -> Glance:
    """Wrong codes count as they do for rooms. A player or the organiser is never kept out."""
    code, guesses = plain_code(written, "CODE"), code_guesses(context)
    secret_hash = hashed(secret) if secret else ""

    def look(connection: Connection) -> Glance | None:
        found = read_glance(connection, code, secret_hash)
        if not (found and (found.entrant_id or found.tournament.organiser_hash == secret_hash)):
            guesses.check(connection)
        return found

    glance = await context.database.read(look)
    if glance is None:
        await context.database.write(guesses.spend)
        raise store.not_found()
    return glance


def is_organiser(tournament: Tournament, secret: str | None) -> bool:
    return secret is not None and hashed(secret) == tournament.organiser_hash


async def find_own(context: RequestContext, written: str, secret: str | None) -> Glance:
    glance = await find(context, written, secret)
    if not is_organiser(glance.tournament, secret):
        raise Refusal(403, "not_the_organiser")
    return glance


async def change(
    context: RequestContext, glance: Glance, job: Callable[..., Answer], *extra: Any
) -> Answer:
    """Run `job(connection, tournament, ...)` with the tournament locked."""

    def locked(connection: Connection) -> Answer:
        tournament = store.lock(connection, glance.tournament.code)
        if tournament is None:
            raise store.not_found()
        return job(connection, tournament, *extra)

    return await context.database.write(locked)


async def view(
    context: RequestContext, code: str, secret: str | None, top: int | None = None, boards: int = 0
) -> Response:
    glance = await find(context, code, secret)
    tournament, snapshot = glance.tournament, await context.tournaments.snapshots.for_glance(glance)
    if glance.entrant_id and tournament.state != "finished":
        context.tournaments.note_asking(glance.entrant_id)
    invited, you = invitation(context, tournament.code), snapshot.by_id.get(glance.entrant_id)
    ends_at = tournament.ends_at if tournament.state == "running" else None
    own: dict[str, Any] = {
        "code": tournament.code,
        "name": tournament.name,
        "format": tournament.format,
        "state": tournament.state,
        "minutes": tournament.minutes,
        "clock": {"seconds": tournament.seconds, "increment": tournament.increment},
        "link": invited.link,
        "caveat_code": invited.caveat_code,
        "ends_in": None if ends_at is None else max(0, ends_at - snapshot.now),
        "joining": tournament.joining,
        "players": len(snapshot.standings),
        "is_organiser": is_organiser(tournament, secret),
        "removed": bool(glance.removed),
        "room": glance.room if glance.playing else None,
        "you": you and {**you, "playing": glance.playing, "paused": glance.paused},
    }
    if boards:
        own["boards"] = snapshot.boards[:boards]
    parts = [
        to_json(own)[:-1],
        b',"standings":[',
        b",".join(snapshot.encoded_standings[:top]),
        b"]",
    ]
    if tournament.format == "knockout":
        parts += [b',"bracket":', snapshot.encoded_bracket]
    return Response(b"".join([*parts, b"}"]), media_type="application/json")


async def organise(
    context: RequestContext, code: str, body: Caller, job: Callable[..., None], *extra: Any
) -> Response:
    glance = await find_own(context, code, body.secret)
    await change(context, glance, job, *extra)
    context.tournaments.snapshots.forget(glance.tournament.code)
    return await view(context, code, body.secret)


@router.post("", status_code=201)
async def create_tournament(body: NewTournament, context: Context) -> Invitation:
    """Sent again before that tournament has finished, it gives the same code."""
    settings, control = context.settings, body.clock or USUAL_CLOCK
    allowance = settings.tournaments_per_hour
    made = Limit(f"tournaments {context.address}", allowance, clock.HOUR, "too_many_tournaments")
    name = checked_name(body.name, LONGEST_TITLE)
    check_allowed(name, settings)
    plan = {
        "name": name,
        "format": body.format,
        "minutes": (body.minutes or USUAL_MINUTES) if body.format == "arena" else None,
        "seconds": control.seconds,
        "increment": control.increment,
    }
    code = await context.database.write(organising.create, body.secret, plan, made, settings)
    return invitation(context, code)


@router.post("/{code:typed}/players", status_code=201, responses={200: {"model": Entry}})
async def join(code: str, body: NewPlayer, context: Context, response: Response) -> Entry:
    """A repeat answers 200, with the nickname that the player already has."""
    glance, settings = await find(context, code, body.secret), context.settings
    entrant, is_new = await change(
        context, glance, joining.join, body.secret, body.nickname, settings, body.bot
    )
    response.status_code = 201 if is_new else 200
    return {"id": entrant.id, "nickname": entrant.nickname}


@router.post("/{code:typed}/pause", response_model=TournamentView)
async def pause(code: str, body: Pause, context: Context) -> Response:
    """A paused player finishes their game, and is not paired again until they come back."""
    glance = await find(context, code, body.secret)
    await change(context, glance, joining.pause, body.secret, body.paused)
    return await view(context, code, body.secret)


@router.post("/{code:typed}/start", response_model=TournamentView)
async def start(code: str, body: Caller, context: Context) -> Response:
    return await organise(context, code, body, organising.start, context.settings)


@router.post("/{code:typed}/joining", response_model=TournamentView)
async def set_joining(code: str, body: Joining, context: Context) -> Response:
    return await organise(context, code, body, organising.set_joining, body.open)


@router.post("/{code:typed}/end", response_model=TournamentView)
async def end(code: str, body: Caller, context: Context) -> Response:
    """Finish now. Games in play are aborted."""
    return await organise(context, code, body, organising.end, context.games)


@router.post("/{code:typed}/players/{player}/rename", response_model=TournamentView)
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


@router.post("/{code:typed}/players/{player}/remove", response_model=TournamentView)
async def remove(code: str, player: PlayerId, body: Caller, context: Context) -> Response:
    """The player forfeits a game in play, and cannot join again with that secret."""
    return await organise(context, code, body, organising.remove, context.games, player)


@router.get("/{code:typed}/results.csv", response_class=Response)
async def results(code: str, context: Context, bearer: Credentials) -> Response:
    """For the organiser."""
    glance = await find_own(context, code, bearer.credentials if bearer else None)
    snapshot = await context.database.read(Snapshot, glance)
    saved_as = {"Content-Disposition": f'attachment; filename="{glance.tournament.code}.csv"'}
    return Response(as_csv(snapshot.standings), media_type="text/csv", headers=saved_as)


@router.get("/{code:typed}/qr.svg", response_class=Response)
async def tournament_qr_code(code: str, context: Context) -> Response:
    """The tournament's link as a picture."""
    return await qr_picture(invitation(context, plain_code(code, "CODE")).link, find(context, code))


# A typed code may hold a slash, so this route matches the longer ones too, and must follow them.
@router.get("/{code:typed}", response_model=TournamentView)
async def read_tournament(
    code: str,
    context: Context,
    bearer: Credentials,
    top: Annotated[int | None, Query(ge=0, lt=2**31, description="Standings. All if null.")] = None,
    boards: Annotated[int, Query(ge=0, le=MOST_BOARDS, description="Of games in play.")] = 0,
) -> Response:
    """A player who asks every few seconds, with their secret, counts as present."""
    return await view(context, code, bearer.credentials if bearer else None, top, boards)
