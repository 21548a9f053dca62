"""What a caller is told of the account that is signed in."""

from datetime import datetime

from pydantic import BaseModel, Field
from sqlalchemy import Connection

from .. import clock
from ..accounts.store import Account
from ..classes import store as classes
from ..points.standings import total_points


class Session(BaseModel):
    name: str | None = Field(description="Null when nobody is signed in.")
    points: int
    id: str | None = Field(description="The account's for ever, and never another's.")
    created_at: datetime | None
    deleted: bool = Field(description="Whether the account that the header names was deleted.")
    moderator: bool = False
    class_id: str | None = Field(default=None, description="Null unless it is a pupil's.")


def read_session(connection: Connection, account: Account) -> Session:
    return Session(
        name=account.name,
        points=total_points(connection, account.id),
        id=account.public_id,
        created_at=clock.as_datetime(account.created_at),
        deleted=False,
        moderator=account.moderator,
        class_id=classes.read(connection, account.class_id).public_id if account.class_id else None,
    )
