"""The secret and the account by which a caller holds a seat or a tournament."""

from pydantic import BaseModel, Field

from ..games.holder import Holder
from ..realtime.protocol import Secret
from ..refusal import Refusal
from .context import RequestContext


class WithSecret(BaseModel):
    secret: Secret | None = Field(
        default=None, description="Needed unless the caller is signed in."
    )


async def visitor(context: RequestContext, secret: str | None) -> Holder:
    """Who may hold nothing, and only watch."""
    account = await context.account()
    return Holder(secret, account.id if account else None)


async def holder(context: RequestContext, secret: str | None) -> Holder:
    found = await visitor(context, secret)
    if found.secret or found.account_id is not None:
        return found
    if context.cookies.chosen_id:
        raise Refusal(401, "signed_out")
    raise Refusal(422, "bad_field", field="secret", cause="Field required")
