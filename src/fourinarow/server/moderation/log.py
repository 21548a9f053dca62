"""Who did what, to whom and when. An entry is written in the transaction of its action."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import Connection, insert, select

from .. import clock
from ..accounts.store import Account
from ..storage.paging import Paged, page_of
from ..storage.tables import moderation_log

Action = Literal[
    "promote",
    "demote",
    "rename",
    "suspend",
    "lift_suspension",
    "reset_password",
    "remove_player",
    "remove_result",
    "end_tournament",
]

# A moderator, or None for the host at the command line.
Actor = Account | None


class LogEntry(BaseModel):
    at: datetime
    moderator: str | None = Field(description="Their name at the time. Null for the command line.")
    action: Action
    subject: str = Field(description="The player's or the tournament's name at the time.")
    details: dict[str, str | int]


class ModerationLog(Paged):
    entries: list[LogEntry]


def record(
    connection: Connection, actor: Actor, action: Action, subject: str, **details: str | int
) -> None:
    entry = {"action": action, "subject": subject, "details": details}
    who = actor.name if actor else None
    connection.execute(insert(moderation_log).values(at=clock.now(), moderator=who, **entry))


def read_log(connection: Connection, page: int | None) -> ModerationLog:
    """Newest first."""
    query = select(moderation_log).order_by(moderation_log.c.id.desc())
    rows, paging = page_of(connection, query, page)
    entries = [LogEntry(**{**row, "at": clock.as_datetime(row["at"])}) for row in rows]
    return ModerationLog(entries=entries, **paging)
