"""Who did what, to whom and when. An entry is written in the transaction of its action."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Connection, func, insert, select

from .. import clock
from ..accounts.store import Account
from ..storage.paging import Paged, page_of
from ..storage.tables import moderation_log, players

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
    "delete_tournament",
    "set_rules",
]

# A moderator, or None for the host at the command line.
Actor = Account | None


class LogEntry(BaseModel):
    at: datetime
    by_host: bool = Field(description="Whether it was done at the command line.")
    moderator: str | None = Field(description="Their name now. Null if deleted, or for the host.")
    action: Action
    subject: str | None = Field(
        description="The tournament's name, or the player's name now. Null if they were deleted."
    )
    details: dict[str, str | int]


class ModerationLog(Paged):
    entries: list[LogEntry]


def record(
    connection: Connection,
    actor: Actor,
    action: Action,
    subject: Account | str | None,
    **details: str | int,
) -> None:
    """The subject is a player, a tournament's name, or None: a deleted player, or the site."""
    # A moderator may have deleted their account since the request began.
    moderator = select(players.c.id).filter_by(id=actor.id).scalar_subquery() if actor else None
    entry = insert(moderation_log).values(
        at=clock.now(),
        by_host=actor is None,
        moderator_id=moderator,
        action=action,
        player_id=subject.id if isinstance(subject, Account) else None,
        tournament=subject if isinstance(subject, str) else None,
        details=details,
    )
    connection.execute(entry)


def _name_of(account_id: ColumnElement[int]) -> ColumnElement[str]:
    return select(players.c.name).where(players.c.id == account_id).scalar_subquery()


def read_log(connection: Connection, page: int | None) -> ModerationLog:
    """Newest first."""
    log = moderation_log.c
    query = select(
        moderation_log,
        _name_of(log.moderator_id).label("moderator"),
        func.coalesce(log.tournament, _name_of(log.player_id)).label("subject"),
    ).order_by(log.id.desc())
    rows, paging = page_of(connection, query, page)
    entries = [LogEntry(**{**row, "at": clock.as_datetime(row["at"])}) for row in rows]
    return ModerationLog(entries=entries, **paging)
