"""Everything that a class holds, as one file. Nothing in it signs anybody in."""

from pydantic import BaseModel
from sqlalchemy import Connection

from ..accounts import store as accounts
from ..records.store import ProgressRecord, all_records
from . import grid, store
from .grid import PracticeResults
from .store import StoredClass
from .term import Term, term_of
from .views import ClassMember


class PupilData(ClassMember):
    progress: dict[str, ProgressRecord]


class ClassData(BaseModel):
    id: str
    name: str
    teachers: list[ClassMember]
    pupils: list[PupilData]
    grid: PracticeResults
    results: Term


def everything(connection: Connection, the_class: StoredClass) -> ClassData:
    teachers = store.teachers_of(connection, the_class.id)
    return ClassData(
        id=the_class.public_id,
        name=the_class.name,
        grid=grid.everything(connection, the_class.id),
        results=term_of(connection, the_class.id),
        teachers=[ClassMember(id=each.public_id, name=each.name) for each in teachers],
        pupils=[
            PupilData(
                id=each.public_id,
                name=each.name,
                progress=all_records(connection, accounts.read(connection, each.id)),
            )
            for each in store.pupils_of(connection, the_class.id)
        ],
    )
