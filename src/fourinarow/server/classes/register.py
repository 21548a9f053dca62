"""What a teacher does to a class's register: its name, its pupils and its teachers.

The caller has locked the class. The site's refused words do not apply, since real children have
such surnames, and only the class sees them.
"""

import secrets
from collections.abc import Sequence
from random import SystemRandom

from sqlalchemy import Connection, delete, func, insert, select, update

from ...content.pictures import PICTURES
from .. import clock
from ..accounts import store as accounts
from ..accounts.names import checked_name, name_key
from ..accounts.store import Account, hashed
from ..games.store import new_code
from ..name_lists import read_names
from ..refusal import Refusal
from ..settings import Settings
from ..storage.class_tables import classes, pupils, teachers
from ..storage.database import take_lock
from ..storage.tables import players
from . import store, tournaments
from .store import StoredClass

LONGEST_CLASS_NAME = 60
PICTURES_A_PUPIL = 3

_random = SystemRandom()


def _new_pictures() -> list[str]:
    return _random.sample(list(PICTURES), PICTURES_A_PUPIL)


def _new_card() -> str:
    return secrets.token_urlsafe(16)


def _check_shares(connection: Connection, account_id: int, settings: Settings) -> None:
    """After a change, which the refusal undoes. A class is in the share of each of its teachers."""
    take_lock(connection, "classes")
    theirs = [each.id for each in store.taught_by(connection, account_id)]
    if len(theirs) > settings.classes_per_account:
        raise Refusal(409, "too_many_classes", count=settings.classes_per_account)
    counting = select(func.count()).where(pupils.c.class_id.in_(theirs))
    if connection.execute(counting).scalar_one() > settings.pupils_per_account:
        raise Refusal(409, "too_many_pupils", count=settings.pupils_per_account)


def create(connection: Connection, teacher: Account, name: str, settings: Settings) -> StoredClass:
    """It has no pupils yet."""
    row = {"name": checked_name(name, LONGEST_CLASS_NAME), "used_at": clock.now()}
    accounts.hold(connection, teacher)
    adding = insert(classes).values(code=new_code(), **row).returning(classes.c.id)
    class_id = connection.execute(adding).scalar_one()
    connection.execute(insert(teachers).values(class_id=class_id, player_id=teacher.id))
    _check_shares(connection, teacher.id, settings)
    if connection.execute(select(func.count(classes.c.id))).scalar_one() > settings.classes:
        raise Refusal(409, "classes_full")
    return store.read(connection, class_id)


def rename(connection: Connection, class_id: int, name: str) -> None:
    store.change(connection, class_id, name=checked_name(name, LONGEST_CLASS_NAME))


def change_code(connection: Connection, class_id: int) -> None:
    store.change(connection, class_id, code=new_code())


def add_pupils(
    connection: Connection, the_class: StoredClass, lines: Sequence[str], settings: Settings
) -> list[str]:
    """Returns the lines that were taken for headings."""
    present = [each.name for each in store.pupils_of(connection, the_class.id)]
    names, left_out = read_names(lines, title=the_class.name, taken=present)
    if len(present) + len(names) > settings.pupils_per_class:
        raise Refusal(409, "class_full", count=settings.pupils_per_class)
    for name in names:
        card = _new_card()
        account_id = accounts.create_pupil(connection, name, hashed(card))
        row = {"class_id": the_class.id, "pictures": _new_pictures(), "card": card}
        connection.execute(insert(pupils), {"player_id": account_id, **row})
    for teacher in store.teachers_of(connection, the_class.id):
        _check_shares(connection, teacher.id, settings)
    tournaments.enter_pupils(connection, the_class.id)
    return left_out


def rename_pupil(connection: Connection, class_id: int, public_id: str, written: str) -> None:
    pupil, name = store.pupil_in(connection, class_id, public_id), checked_name(written)
    others = (each for each in store.pupils_of(connection, class_id) if each.id != pupil.id)
    if any(name_key(each.name) == name_key(name) for each in others):
        raise Refusal(409, "name_taken")
    connection.execute(update(players).filter_by(id=pupil.id).values(name=name))


def renew_pictures(connection: Connection, class_id: int, public_id: str) -> None:
    """Whoever knew the old ones may have the card too, or be signed in."""
    pupil, card = store.pupil_in(connection, class_id, public_id), _new_card()
    pictures = next(each for each in iter(_new_pictures, None) if each != pupil.pictures)
    if account := accounts.lock(connection, public_id):
        accounts.set_password(connection, account, hashed(card))
    renewing = update(pupils).filter_by(player_id=pupil.id)
    connection.execute(renewing.values(pictures=pictures, card=card))


def add_teacher(connection: Connection, class_id: int, name: str, settings: Settings) -> None:
    account, present = accounts.named(connection, name), store.teachers_of(connection, class_id)
    if account is None or account.suspended or not accounts.lock(connection, account.public_id):
        raise Refusal(404, "teacher_not_found")
    if any(each.id == account.id for each in present):
        return
    if len(present) >= settings.teachers_per_class:
        raise Refusal(409, "too_many_teachers", count=settings.teachers_per_class)
    connection.execute(insert(teachers).values(class_id=class_id, player_id=account.id))
    _check_shares(connection, account.id, settings)


def remove_teacher(connection: Connection, class_id: int, public_id: str) -> None:
    present = {each.public_id: each.id for each in store.teachers_of(connection, class_id)}
    if public_id not in present:
        raise Refusal(404, "teacher_not_found")
    if len(present) == 1:
        raise Refusal(409, "last_teacher")
    connection.execute(delete(teachers).filter_by(class_id=class_id, player_id=present[public_id]))
