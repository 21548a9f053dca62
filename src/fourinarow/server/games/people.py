"""What the people in online games are called now. A game's record holds only their ids.

An account that goes by its own name is known by its public id. Anyone else is known by their
room's public id with their seat's number after it, so that their name goes when the room does.
"""

from collections.abc import Collection

from pydantic import BaseModel
from sqlalchemy import Connection, select

from ..storage.tables import players, rooms
from . import store
from .public import name_in
from .room import Alias


class PersonName(BaseModel):
    """With an `alias`, the name is that alias in English."""

    name: str | None
    alias: Alias | None = None


def names_of(connection: Connection, ids: Collection[str]) -> dict[str, PersonName | None]:
    accounts = select(players.c.public_id, players.c.name).where(players.c.public_id.in_(ids))
    found = {row.public_id: PersonName(name=row.name) for row in connection.execute(accounts)}
    room_ids = {each[:-1] for each in ids if each not in found}
    codes = connection.scalars(select(rooms.c.code).where(rooms.c.public_id.in_(room_ids))).all()
    for room in store.read(connection, codes).values():
        for seat, seated in enumerate(room.seats):
            if seated and (name := name_in(room, seat)):
                found[f"{room.public_id}{seat}"] = PersonName(name=name, alias=seated.alias)
    return {each: found.get(each) for each in ids}
