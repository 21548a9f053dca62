"""A teacher sets practice, and sees how far each pupil is. The work itself comes as records."""

from typing import Annotated

from fastapi import APIRouter, Path

from ..classes import grid, practice
from ..classes.grid import ClassProgress
from ..classes.practice import NewPractice, PracticeColumn
from .context import Context
from .fields import PageNumber
from .members import TaughtClass

router = APIRouter(tags=["classes"])

PracticeId = Annotated[str, Path(pattern=r"^[0-9a-f]{1,32}$")]


@router.post("/classes/{code}/practice", status_code=201)
async def set_practice(
    body: NewPractice, the_class: TaughtClass, context: Context
) -> PracticeColumn:
    """The same again within an hour sets nothing new. A seventh ends the oldest that is open."""
    return await context.database.write(practice.add, the_class.id, body)


@router.delete("/classes/{code}/practice/{practice_id}", status_code=204)
async def remove_practice(
    practice_id: PracticeId, the_class: TaughtClass, context: Context
) -> None:
    """A repeat is harmless."""
    await context.database.write(practice.remove, the_class.id, practice_id)


@router.get("/classes/{code}/progress")
async def read_class_progress(
    the_class: TaughtClass, context: Context, page: PageNumber = 1
) -> ClassProgress:
    """The first page has the open practice, and later ones that which has ended."""
    return await context.database.read_briefly(grid.page_of, the_class.id, page)
