"""What a class looks like to anybody with its code, and to its teachers."""

from datetime import datetime

from pydantic import BaseModel, Field
from sqlalchemy import Connection

from .. import clock
from ..games.addresses import SiteAddress
from ..settings import Settings
from . import store
from .store import Pupil, StoredClass

WARNING_DAYS = 60


class ClassMember(BaseModel):
    id: str
    name: str


class PupilWithCard(ClassMember):
    pictures: list[str] = Field(description="Three, in order.")
    card: str = Field(description="A link that signs them in.")


class ClassNames(BaseModel):
    name: str
    pupils: list[ClassMember]


class ClassHeading(BaseModel):
    id: str
    code: str
    name: str
    deletes_at: datetime = Field(description="Unless it is used before then.")
    is_expiring: bool


class ListedClass(ClassHeading):
    pupils: int


class TeachersView(ClassHeading):
    link: str
    caveat_code: str | None = Field(description="Who cannot use the links, and why.")
    teachers: list[ClassMember]
    pupils: list[PupilWithCard]


def heading_of(the_class: StoredClass, settings: Settings) -> ClassHeading:
    deletes_at = the_class.used_at + settings.class_days * clock.DAY
    return ClassHeading(
        id=the_class.public_id,
        code=the_class.code,
        name=the_class.name,
        deletes_at=clock.as_datetime(deletes_at),
        is_expiring=deletes_at - clock.now() <= WARNING_DAYS * clock.DAY,
    )


def names_in(connection: Connection, class_id: int) -> list[ClassMember]:
    return [
        ClassMember(id=each, name=name) for _, each, name in store.names_in(connection, class_id)
    ]


def listed(connection: Connection, account_id: int, settings: Settings) -> list[ListedClass]:
    return [
        ListedClass(**dict(heading_of(each, settings)), pupils=len(names_in(connection, each.id)))
        for each in store.taught_by(connection, account_id)
    ]


def link_to(the_class: StoredClass, site: SiteAddress) -> str:
    return f"{site.url}/class/?code={the_class.code}"


def _with_card(pupil: Pupil, link: str) -> PupilWithCard:
    card = f"{link}#card={pupil.card}"  # After the #, so that it is in no log.
    return PupilWithCard(id=pupil.public_id, name=pupil.name, pictures=pupil.pictures, card=card)


def teachers_view(
    connection: Connection, class_id: int, site: SiteAddress, settings: Settings
) -> TeachersView:
    the_class = store.read(connection, class_id)
    link, teachers = link_to(the_class, site), store.teachers_of(connection, class_id)
    return TeachersView(
        **dict(heading_of(the_class, settings)),
        link=link,
        caveat_code=site.caveat_code,
        teachers=[ClassMember(id=each.public_id, name=each.name) for each in teachers],
        pupils=[_with_card(each, link) for each in store.pupils_of(connection, class_id)],
    )
