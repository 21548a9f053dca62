"""Who belongs to a class: its teachers and its pupils."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from fastapi import Depends
from sqlalchemy import Connection

from ...codes import plain_code
from ..accounts.store import Account
from ..classes import store
from ..classes.store import StoredClass
from ..guards.guessing import look_up
from ..refusal import Refusal
from .context import Context, RequestContext, SignedIn
from .errors import DATABASE_ERRORS


async def find_class(
    context: RequestContext, written: str, belongs: Callable[[Connection, int], bool]
) -> tuple[StoredClass, bool]:
    """And whether the caller `belongs` there, so that others' wrong codes cannot keep them out."""

    def read(connection: Connection) -> tuple[StoredClass, bool] | None:
        found = store.with_code(connection, plain_code(written))
        return found and (found, belongs(connection, found.id))

    if found := await look_up(context.caller, read, lambda found: found[1]):
        return found
    raise store.not_found()


async def note_use(context: RequestContext, the_class: StoredClass) -> None:
    if not the_class.is_use_noted:
        with suppress(*DATABASE_ERRORS):  # A database that takes no writes can still be read.
            await context.database.write(store.note_use, the_class.id)


async def _taught(code: str, account: SignedIn, context: Context) -> StoredClass:
    the_class, teaches = await find_class(
        context, code, lambda connection, class_id: store.teaches(connection, class_id, account.id)
    )
    if not teaches:
        raise Refusal(403, "not_the_teacher")
    if context.request.scope["method"] != "GET":  # Looking must not clear the warning unread.
        await note_use(context, the_class)
    return the_class


TaughtClass = Annotated[StoredClass, Depends(_taught)]


def class_id_of(account: Account) -> int:
    if account.class_id is None:
        raise Refusal(403, "not_a_pupil")
    return account.class_id


async def _own(account: SignedIn, context: Context) -> StoredClass:
    the_class = await context.database.read_briefly(store.read, class_id_of(account))
    await note_use(context, the_class)
    return the_class


OwnClass = Annotated[StoredClass, Depends(_own)]
