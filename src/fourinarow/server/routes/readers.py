"""Who may read the lists of players."""

from typing import Annotated, NamedTuple

from fastapi import Depends

from ..accounts.rules import rules_of
from ..accounts.store import Account
from ..refusal import Refusal
from .context import Context


class ListReader(NamedTuple):
    account: Account | None
    is_public: bool


async def _reading(context: Context) -> ListReader:
    """A site that not everybody may join is not for everybody to read."""
    rules = await context.database.read(rules_of, context.settings)
    reading = ListReader(await context.account(), rules.sign_up == "open")
    if not (reading.account or reading.is_public):
        raise Refusal(401, "lists_private")
    return reading


Reader = Annotated[ListReader, Depends(_reading)]
