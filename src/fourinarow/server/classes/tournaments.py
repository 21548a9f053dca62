"""A class's tournaments. Every pupil is entered, by account, and every teacher organises.

Except to read, the caller has locked the class.
"""

from datetime import datetime
from typing import Any, Self

from pydantic import BaseModel, Field, model_validator
from sqlalchemy import Connection, bindparam, delete, func, select

from .. import clock
from ..accounts.names import checked_name
from ..games.holder import unknown_hash
from ..games.openings import BoardChoice
from ..refusal import Refusal
from ..settings import Settings
from ..storage.tables import entrants, rooms, tournaments
from ..tournaments import joining, organising
from ..tournaments import store as stored
from ..tournaments.entrant import Entrant
from ..tournaments.plan import LONGEST_TITLE, TournamentPlan
from ..tournaments.store import Format, PlayedOn, StoredTournament, TournamentState
from . import store
from .store import StoredClass

MOST_TOURNAMENTS = 200
CURRENT_FOR = 3 * clock.HOUR  # after it last changed, unless an arena's time is still running


class ClassTournamentPlan(TournamentPlan):
    """A Swiss is played at tables, unless `played_on` is given."""

    name: str = Field("", description="If empty, the class's.")
    format: Format = "swiss"
    again: bool = Field(False, description="Take the rest from the class's latest tournament.")

    @model_validator(mode="after")
    def _at_tables(self) -> Self:
        if self.format == "swiss" and "played_on" not in self.model_fields_set:
            self.played_on = "tables"
        return self


class CurrentTournament(BaseModel):
    code: str
    name: str
    at_tables: bool


class ClassTournament(BoardChoice):
    code: str
    name: str
    state: TournamentState
    created_at: datetime
    format: Format
    played_on: PlayedOn
    rounds: int | None
    minutes: float | None
    seconds: int = Field(description="On each player's clock. 0 if there is none.")
    increment: int


_of_class = (
    select(tournaments)
    .where(tournaments.c.class_id == bindparam("class_id"), tournaments.c.expires_at > 0)
    .order_by(tournaments.c.created_at)
)
_latest = _of_class.order_by(None).order_by(tournaments.c.created_at.desc()).limit(1)


def current(connection: Connection, class_id: int) -> CurrentTournament | None:
    """The latest, while it is going on. One that has been forgotten drops off pupils' Homes."""
    row = connection.execute(_latest, {"class_id": class_id}).first()
    if row is None or row.state == "finished":
        return None
    is_fresh = row.ends_at is not None or clock.now() < row.changed_at + CURRENT_FOR
    at_tables = row.played_on == "tables"
    return (
        CurrentTournament(code=row.code, name=row.name, at_tables=at_tables) if is_fresh else None
    )


def listed(connection: Connection, class_id: int) -> list[ClassTournament]:
    """The oldest first."""
    return [
        ClassTournament.model_validate(row, from_attributes=True)
        for row in connection.execute(_of_class, {"class_id": class_id})
    ]


def _lock(connection: Connection, class_id: int, *states: str) -> list[StoredTournament]:
    theirs = select(*stored.TOURNAMENT_COLUMNS).filter_by(class_id=class_id)
    locking = theirs.where(tournaments.c.state.in_(states)).order_by(tournaments.c.code)
    rows = connection.execute(locking.with_for_update(key_share=True))
    return [StoredTournament(*row) for row in rows]


def enter_pupils(connection: Connection, class_id: int) -> None:
    """Those who are not in yet, in every tournament that can still take them."""
    pupils = store.pupils_of(connection, class_id)
    for tournament in _lock(connection, class_id, "waiting", "running"):
        if tournament.format == "knockout" and tournament.state == "running":
            continue
        places = select(entrants.c.account_id).filter_by(tournament=tournament.code)
        entered = set(connection.scalars(places))
        for pupil in pupils:
            if pupil.id not in entered:
                entrant = Entrant(0, secret_hash=unknown_hash(), account_id=pupil.id)
                joining.add(connection, tournament.code, entrant)


def create(
    connection: Connection, the_class: StoredClass, wanted: ClassTournamentPlan, settings: Settings
) -> str:
    """Until it has been started, asking for the same again gives the same code."""
    latest = connection.execute(_latest, {"class_id": the_class.id}).mappings().first()
    name = checked_name(wanted.name.strip() or the_class.name, LONGEST_TITLE)
    plan: dict[str, Any] = wanted.columns() | {"name": name}
    if latest and wanted.again:
        plan = {column: latest[column] for column in plan}
    if latest and latest["state"] == "waiting" and all(latest[key] == plan[key] for key in plan):
        stored.change(connection, latest["code"])
        return str(latest["code"])
    counting = select(func.count()).where(tournaments.c.class_id == the_class.id)
    if connection.execute(counting).scalar_one() >= MOST_TOURNAMENTS:
        raise Refusal(409, "class_tournaments_full")
    # Two that are made in one second must still have an order.
    plan["created_at"] = max(clock.now(), latest["created_at"] + 1 if latest else 0)
    owner = {"class_id": the_class.id, "organiser_hash": unknown_hash()}
    code = organising.add(connection, plan | owner, settings)
    enter_pupils(connection, the_class.id)
    return code


def delete_all(connection: Connection, class_id: int) -> None:
    """With their rooms, for a class that is being deleted."""
    locked = _lock(connection, class_id, "waiting", "running", "finished")
    codes = [each.code for each in locked]
    theirs = select(rooms.c.code).where(rooms.c.tournament.in_(codes)).order_by(rooms.c.code)
    connection.execute(theirs.with_for_update()).all()
    connection.execute(delete(rooms).where(rooms.c.tournament.in_(codes)))
    connection.execute(delete(tournaments).filter_by(class_id=class_id))
