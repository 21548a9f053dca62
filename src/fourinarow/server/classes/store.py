"""Classes, as stored."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, bindparam, select, update

from .. import clock
from ..accounts.store import ACCOUNTS, Account
from ..refusal import Refusal
from ..storage.class_tables import classes, pupils, teachers
from ..storage.tables import players


class StoredClass(NamedTuple):
    id: int
    public_id: str
    code: str
    name: str
    used_at: int

    @property
    def is_use_noted(self) -> bool:
        """Lately enough, so that a poll need not write."""
        return clock.now() - self.used_at < clock.DAY


class Pupil(NamedTuple):
    id: int  # their account's
    public_id: str
    name: str
    pictures: list[str]
    card: str


CLASSES = select(*(classes.c[field] for field in StoredClass._fields))
_by_id = CLASSES.where(classes.c.id == bindparam("id"))
_by_code = CLASSES.where(classes.c.code == bindparam("code"))
_teaching = select(teachers).filter_by(class_id=bindparam("id"), player_id=bindparam("account"))
_names = (
    select(*players.c["id", "public_id", "name"])
    .join_from(pupils, players)
    .where(pupils.c.class_id == bindparam("id"))
    .order_by(pupils.c.player_id)
)
_pupils = _names.add_columns(*pupils.c["pictures", "card"])


def not_found() -> Refusal:
    return Refusal(404, "class_not_found")


def classes_where(connection: Connection, condition: ColumnElement[bool]) -> list[StoredClass]:
    found = connection.execute(CLASSES.where(condition).order_by(classes.c.id))
    return [StoredClass(*row) for row in found]


def with_code(connection: Connection, code: str) -> StoredClass | None:
    row = connection.execute(_by_code, {"code": code}).first()
    return StoredClass(*row) if row else None


def read(connection: Connection, class_id: int) -> StoredClass:
    if (row := connection.execute(_by_id, {"id": class_id}).first()) is None:
        raise not_found()
    return StoredClass(*row)


def lock(connection: Connection, class_id: int) -> StoredClass:
    """Before its tournaments, accounts and rooms. New rows can still refer to it."""
    locking = _by_id.with_for_update(key_share=True)
    if (row := connection.execute(locking, {"id": class_id}).first()) is None:
        raise not_found()
    return StoredClass(*row)


def change(connection: Connection, class_id: int, **values: str | int) -> None:
    connection.execute(update(classes).filter_by(id=class_id).values(values))


def note_use(connection: Connection, class_id: int) -> None:
    change(connection, class_id, used_at=clock.now())


def pupils_of(connection: Connection, class_id: int) -> list[Pupil]:
    """In the order of the teacher's list."""
    return [Pupil(*row) for row in connection.execute(_pupils, {"id": class_id})]


def names_in(connection: Connection, class_id: int) -> Sequence[Row[int, str, str]]:
    """Only each pupil's `id`, `public_id` and `name`, which is cheaper."""
    return connection.execute(_names, {"id": class_id}).all()


def pupil_in(connection: Connection, class_id: int, public_id: str) -> Pupil:
    for pupil in pupils_of(connection, class_id):
        if pupil.public_id == public_id:
            return pupil
    raise Refusal(404, "pupil_not_found")


def teachers_of(connection: Connection, class_id: int) -> list[Account]:
    theirs = ACCOUNTS.join(teachers).where(teachers.c.class_id == class_id)
    return [Account(*row) for row in connection.execute(theirs.order_by(players.c.id))]


def teaches(connection: Connection, class_id: int, account_id: int) -> bool:
    return connection.scalar(_teaching, {"id": class_id, "account": account_id}) is not None


def taught_by(connection: Connection, account_id: int) -> list[StoredClass]:
    theirs = select(teachers.c.class_id).filter_by(player_id=account_id)
    return classes_where(connection, classes.c.id.in_(theirs))


def pupils_hidden_from(
    connection: Connection, reader: Account | None, public_ids: Collection[str]
) -> set[str]:
    """Those of the ids that are pupils' in a class to which the reader does not belong."""
    own = [each.id for each in taught_by(connection, reader.id)] if reader else []
    own += [reader.class_id] if reader and reader.class_id else []
    others = select(players.c.public_id).join(pupils).where(pupils.c.class_id.not_in(own))
    return set(connection.scalars(others.where(players.c.public_id.in_(public_ids))))
