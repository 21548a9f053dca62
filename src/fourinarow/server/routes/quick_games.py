"""Find an opponent. The game itself is played over routes/live.py."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from .. import clock
from ..accounts.store import refuse_pupil
from ..guards.limits import Limit
from ..quick_games import queue
from ..realtime.protocol import Secret
from ..records.store import meets_strangers
from ..refusal import Refusal
from .context import Context
from .fields import IsBot

router = APIRouter(tags=["quick games"])


class SearchSecret(BaseModel):
    secret: Secret


class SearchWithHints(SearchSecret):
    lead: int = Field(
        0, ge=-(10**6), le=10**6, description="A guest's games moved first, less those second."
    )
    strength: int | None = Field(
        None, ge=0, le=5000, description="On the ladder's scale, for someone with no rating."
    )
    bot: IsBot = False


class QuickGamesOffered(BaseModel):
    enabled: bool


class SearchResult(BaseModel):
    room: str | None = Field(description="The code of the game, in which the secret holds a seat.")


@router.get("/pairing")
async def are_quick_games_offered(context: Context) -> QuickGamesOffered:
    return QuickGamesOffered(enabled=context.settings.quick_pairing)


@router.post("/pairing")
async def seek_opponent(body: SearchWithHints, context: Context) -> SearchResult:
    """Repeat this every 2 seconds until it names a room. Each search needs a new secret."""
    settings = context.settings
    if not settings.quick_pairing:
        raise Refusal(403, "pairing_off")
    searches = Limit(
        f"searches {context.address}", settings.searches_per_hour, clock.HOUR, "too_many_rooms"
    )
    account = await context.account()
    refuse_pupil(account, with_strangers=True)
    if account and not await context.database.read(meets_strangers, account):
        await context.database.write(queue.leave, body.secret)
        raise Refusal(403, "strangers_off")
    search = queue.Search(
        body.secret,
        context.address,
        account.id if account else None,
        body.lead,
        body.strength,
        body.bot,
    )
    room = await context.database.write(queue.seek, context.games, search, searches)
    return SearchResult(room=room)


@router.delete("/pairing")
async def stop_seeking(body: SearchSecret, context: Context) -> SearchResult:
    """If an opponent has just been found, the game stands and its room is named."""
    return SearchResult(room=await context.database.write(queue.leave, body.secret))
