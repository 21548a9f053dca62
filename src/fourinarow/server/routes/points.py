"""Sending results, and reading them back."""

from datetime import UTC, datetime
from typing import Literal

from anyio import to_thread
from fastapi import APIRouter, Response
from pydantic import BaseModel, Field, model_validator

from ...engine.levels import SEEDS
from .. import clock
from ..points import results
from ..points.leaderboard import Leaderboard, Ordering, leaderboard
from ..points.standings import ALL_TIME
from ..points.verification import RankedGame, Side
from ..records.ranked import take_result
from ..refusal import Refusal
from .context import Context, SignedIn
from .fields import PageNumber
from .readers import Reader

router = APIRouter(tags=["points"])


class SentResult(BaseModel):
    level: str = Field(pattern=r"^[a-z-]{1,32}$", examples=["easy"])
    revision: int = Field(ge=1, lt=2**31, strict=True)
    seed: int = Field(ge=0, lt=SEEDS, strict=True)
    side: Side = Field(description="The person's.")
    moves: str = Field(pattern=r"^[0-9]{0,64}$", description="Columns from 1.", examples=["4453"])
    finished_at: datetime | None = Field(None, description="UTC if no zone; capped at receipt.")

    @model_validator(mode="before")
    @classmethod
    def _names_no_player(cls, body: object) -> object:
        """To ignore the name could credit the wrong account, and after 422 a page gives up."""
        if isinstance(body, dict) and "player" in body:
            raise Refusal(409, "outdated_caller")
        return body


class Points(BaseModel):
    points: int = Field(description="For this game.")
    total: int


@router.post("/results", status_code=201, responses={200: {"model": Points}})
async def send_result(
    body: SentResult, account: SignedIn, context: Context, response: Response
) -> Points:
    """Record a finished ranked game. A retry gets 200 and the original answer."""
    finished_at = clock.now()
    if moment := body.finished_at:
        finished_at = int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())
    game = RankedGame(body.level, body.revision, body.seed, body.side, body.moves)
    receipt = await to_thread.run_sync(
        take_result,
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
async def own_results(account: SignedIn, context: Context, page: PageNumber = 1) -> results.History:
    """The caller's games, newest first."""
    return await context.database.read(results.history, account, page)


@router.get("/leaderboard")
async def read_leaderboard(
    context: Context,
    reader: Reader,
    order: Ordering = "best",
    period: Literal["all", "week"] = "all",
    page: PageNumber = 1,
) -> Leaderboard:
    number = ALL_TIME if period == "all" else clock.week_of(clock.now())
    board = await context.database.read(leaderboard, number, order, page, reader.account)
    board.public = reader.is_public
    return board
