"""The name that a new account is offered, and whether an account's name is listed."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from ...locales.languages import language_for
from .. import listing
from ..accounts.offered_names import offered_name
from .context import Context, SignedIn

router = APIRouter(tags=["accounts"])


class OfferedName(BaseModel):
    name: str | None = Field(description="Null if the site's refused words leave none.")


class Hiding(BaseModel):
    hidden: bool = Field(strict=True, description="From every leaderboard.")


@router.get("/sign-up/name")
async def offer_name(
    context: Context, language: Annotated[str, Query(max_length=35)] = "en"
) -> OfferedName:
    """A made-up name that is free and allowed, and another each time. It is not reserved."""
    name = await context.database.read(offered_name, context.settings, language_for(language))
    return OfferedName(name=name)


@router.get("/account/hiding")
async def read_hiding(account: SignedIn, context: Context) -> Hiding:
    return Hiding(hidden=await context.database.read(listing.is_hidden, account.id))


@router.put("/account/hiding")
async def set_hiding(body: Hiding, account: SignedIn, context: Context) -> Hiding:
    await context.database.write(listing.set_hidden, account.id, body.hidden)
    return body
