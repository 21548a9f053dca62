"""ListReader ratings. Only the end of a game changes one."""

from fastapi import APIRouter

from ..ratings.leaderboard import RatingList, rating_list
from ..ratings.store import OwnRating, own_rating
from .context import Context, SignedIn
from .fields import PageNumber
from .readers import Reader

router = APIRouter(tags=["ratings"])

GAMES_IN_HISTORY = 100


@router.get("/ratings")
async def read_ratings(context: Context, reader: Reader, page: PageNumber = 1) -> RatingList:
    board = await context.database.read(rating_list, page, reader.account)
    board.public = reader.is_public
    return board


@router.get("/account/rating")
async def read_own_rating(account: SignedIn, context: Context) -> OwnRating:
    """The history is of the latest 100 games. The account's data has all of it."""
    return await context.database.read(own_rating, account.id, GAMES_IN_HISTORY)
