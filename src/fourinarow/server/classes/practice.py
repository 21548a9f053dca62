"""The practice that a class's teachers set. Only the latest few are open, and shown to pupils."""

import secrets
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, Field, model_validator
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from ...coach.lessons import LESSONS
from ...coach.puzzles import IDEAS
from ...opponents.ladder import LEVELS
from .. import clock
from ..storage.practice_tables import practice
from . import store

Kind = Literal["lesson", "puzzles", "opponent"]

MOST_OPEN = 6
MOST_ENDED = 120  # three a week for a school year
REPEAT_SECONDS = clock.HOUR  # within which the same again is taken for a second tap


class NewPractice(BaseModel):
    kind: Kind
    subject: str = Field(max_length=32, description="The name of a lesson, an idea or a level.")
    count: int = Field(5, ge=1, le=20, description="Of puzzles. The other kinds ignore it.")

    @model_validator(mode="after")
    def _is_known(self) -> Self:
        names = {"lesson": [*LESSONS], "puzzles": [*IDEAS], "opponent": [*LEVELS]}[self.kind]
        if self.subject not in names:
            raise ValueError(f"the subject must be one of {', '.join(names)}")
        return self

    @property
    def goal(self) -> int:
        if self.kind == "lesson":
            return len(LESSONS[self.subject].steps)
        return self.count if self.kind == "puzzles" else 1


class PracticeColumn(BaseModel):
    id: str
    kind: Kind
    subject: str
    count: int = Field(description="The steps, puzzles or wins that finish it.")
    set_at: int


class StoredPractice(NamedTuple):
    id: int
    public_id: str
    kind: Kind
    subject: str
    goal: int
    set_at: int

    def shown(self) -> PracticeColumn:
        kind, subject = self.kind, self.subject
        return PracticeColumn(
            id=self.public_id, kind=kind, subject=subject, count=self.goal, set_at=self.set_at
        )


_newest_first = (
    select(*practice.c["id", "public_id", "kind", "subject", "count", "set_at"])
    .filter_by(class_id=bindparam("class_id"), is_open=bindparam("is_open"))
    .order_by(practice.c.id.desc())
)


def newest_first(connection: Connection, class_id: int, *, is_open: bool) -> list[StoredPractice]:
    rows = connection.execute(_newest_first, {"class_id": class_id, "is_open": is_open})
    return [StoredPractice(*row) for row in rows]


def in_order(some: list[StoredPractice]) -> list[StoredPractice]:
    """The latest day's first, and within a day as they were set."""
    latest = max((each.set_at for each in some), default=0)
    return sorted(some, key=lambda each: ((latest - each.set_at) // (clock.DAY // 2), each.id))


def current(connection: Connection, class_id: int) -> list[PracticeColumn]:
    return [each.shown() for each in in_order(newest_first(connection, class_id, is_open=True))]


def add(connection: Connection, class_id: int, new: NewPractice) -> PracticeColumn:
    store.lock(connection, class_id)
    already = newest_first(connection, class_id, is_open=True)
    for each in already:
        is_same = (each.kind, each.subject, each.goal) == (new.kind, new.subject, new.goal)
        if is_same and clock.now() - each.set_at < REPEAT_SECONDS:
            return each.shown()
    for each in already[MOST_OPEN - 1 :]:
        connection.execute(update(practice).filter_by(id=each.id).values(is_open=False))
    for each in newest_first(connection, class_id, is_open=False)[MOST_ENDED:]:
        remove(connection, class_id, each.public_id)
    facts = {"kind": new.kind, "subject": new.subject, "count": new.goal, "set_at": clock.now()}
    public_id = secrets.token_hex(8)
    own = {"public_id": public_id, "class_id": class_id, "is_open": True}
    connection.execute(insert(practice).values(facts | own))
    return PracticeColumn.model_validate(facts | {"id": public_id})


def remove(connection: Connection, class_id: int, public_id: str) -> None:
    """The pupils' records of their work stay theirs."""
    connection.execute(delete(practice).filter_by(class_id=class_id, public_id=public_id))
