"""Sending results, and reading them back."""

import math
from datetime import UTC, datetime
from typing import Annotated, Literal

from anyio import to_thread
from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from ...engine.levels import SEEDS
from ...paging import PAGE_SIZE
from .. import clock
from ..accounts.names import name_key
from ..points import results
from ..points.leaderboard import Leaderboard, leaderboard
from ..points.ranks import Ordering
from ..points.standings import ALL_TIME
from ..points.verification import Game, Outcome, Side
from ..refusal import Refusal
from .context import Context, SignedIn

router = APIRouter(tags=["ranking"])

PageNumber = Annotated[int, Query(ge=1, le=1_000_000)]


class Result(BaseModel):
    level: str = Field(pattern=r"^[a-z-]{1,32}$", examples=["easy"])
    revision: int = Field(ge=1, lt=2**31, strict=True)
    seed: int = Field(ge=0, lt=SEEDS, strict=True)
    side: Side = Field(description="The person's.")
    moves: str = Field(pattern=r"^[0-9]{0,64}$", description="Columns from 1.", examples=["4453"])
    finished_at: datetime | None = Field(None, description="UTC if no zone; capped at receipt.")
    player: str | None = Field(None, max_length=1024, description="The name of who played it.")


class Points(BaseModel):
    points: int = Field(description="For this game.")
    total: int


class History(BaseModel):
    tally: dict[str, dict[Outcome, int]] = Field(description="Games by level and outcome.")
    games: list[results.PastGame]
    page: int
    pages: int


@router.post("/results", status_code=201, responses={200: {"model": Points}})
async def send_result(
    body: Result, account: SignedIn, context: Context, response: Response
) -> Points:
    """Record a finished ranked game. A retry gets 200 and the original answer."""
    if body.player is not None and name_key(body.player) != name_key(account.name):
        raise Refusal(409, "other_account")
    finished_at = None
    if moment := body.finished_at:
        finished_at = int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())
    game = Game(body.level, body.revision, body.seed, body.side, body.moves)
    receipt = await to_thread.run_sync(
        results.record,
        context.database,
        context.settings,
        account,
        game,
        finished_at,
        limiter=context.verifiers,
    )
    response.status_code = 201 if receipt.is_new else 200
    return Points(points=receipt.points, total=receipt.total)


@router.get("/results")
def own_results(account: SignedIn, context: Context, page: PageNumber = 1) -> History:
    """The caller's games, newest first."""
    with context.database.reading() as connection:
        tally = results.tally(connection, account)
        games = results.past_games(connection, account, (page - 1) * PAGE_SIZE, PAGE_SIZE)
    played = sum(sum(level.values()) for level in tally.values())
    return History(tally=tally, games=games, page=page, pages=math.ceil(played / PAGE_SIZE) or 1)


@router.get("/leaderboard")
async def read_leaderboard(
    context: Context,
    order: Ordering = "best",
    period: Literal["all", "week"] = "all",
    page: PageNumber = 1,
) -> Leaderboard:
    number = ALL_TIME if period == "all" else clock.week_of(clock.now())
    return await context.database.read(leaderboard, number, order, page, await context.account())
