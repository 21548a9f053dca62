"""The whiteboard's vote: a teacher asks and reveals, and pupils choose a column."""

from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field

from ...board import Board
from ...errors import IllegalMoveError
from ...kernel.sizes import CLASSIC, MOST_CELLS
from ..classes import votes
from ..classes.votes import TeachersVote
from ..games.openings import SizeName
from ..refusal import Refusal
from .context import Context, SignedIn
from .members import OwnClass, TaughtClass

router = APIRouter(tags=["classes"])

VoteId = Annotated[str, Path(pattern="^[0-9a-f]{24}$")]


class VoteQuestion(BaseModel):
    moves: str = Field(pattern="^[1-9]*$", max_length=MOST_CELLS)
    size: SizeName = str(CLASSIC)


class LatestVote(BaseModel):
    vote: TeachersVote | None


class Ballot(BaseModel):
    column: int = Field(strict=True, ge=1, le=9, description="From 1.")
    is_partner: bool = Field(False, strict=True, description="For whoever shares the tablet.")


@router.put("/classes/{code}/vote")
async def ask_the_class(taught: TaughtClass, asked: VoteQuestion, context: Context) -> TeachersVote:
    try:
        board = Board([int(each) - 1 for each in asked.moves], asked.size)
    except IllegalMoveError as error:
        raise Refusal(422, "illegal_game", cause=str(error)) from None
    if board.is_over:
        raise Refusal(422, "bad_field", field="moves", cause="the game is over")
    return await context.database.write(votes.ask, taught.id, board)


@router.get("/classes/{code}/vote")
async def read_vote(taught: TaughtClass, context: Context) -> LatestVote:
    return LatestVote(vote=await context.database.read_briefly(votes.for_teacher, taught.id))


@router.post("/classes/{code}/vote/{vote_id}/reveal")
async def reveal_votes(taught: TaughtClass, vote_id: VoteId, context: Context) -> TeachersVote:
    return await context.database.write(votes.reveal, taught.id, vote_id)


@router.delete("/classes/{code}/vote/{vote_id}", status_code=204)
async def close_vote(taught: TaughtClass, vote_id: VoteId, context: Context) -> None:
    await context.database.write(votes.close, taught.id, vote_id)


@router.put("/account/class/vote/{vote_id}", status_code=204)
async def cast_vote(
    own: OwnClass, pupil: SignedIn, vote_id: VoteId, ballot: Ballot, context: Context
) -> None:
    choice = pupil.id, ballot.is_partner, ballot.column - 1
    await context.database.write(votes.cast, own.id, vote_id, *choice)
