"""What the people in online games are called, until they go. A game's record holds only their ids.

An account that goes by its own name is known by its public id. Anyone else is known by their
room's public id with their seat's number after it, so that their name goes when the room does.
"""

from collections.abc import Collection

from pydantic import BaseModel
from sqlalchemy import Connection, bindparam, delete, select, update

from .. import clock
from ..accounts.aliases import Alias
from ..storage.tables import games, players, room_news, rooms
from . import store
from .holder import unknown_hash
from .public import is_guest, name_in, person_in


class PersonName(BaseModel):
    """The name is null for a guest who gave none. With an `alias`, it is that in English."""

    name: str | None
    alias: Alias | None = None
    guest: bool = False


def names_of(connection: Connection, ids: Collection[str]) -> dict[str, PersonName | None]:
    accounts = select(players.c.public_id, players.c.name).where(players.c.public_id.in_(ids))
    found = {row.public_id: PersonName(name=row.name) for row in connection.execute(accounts)}
    room_ids = {each[:-1] for each in ids if each not in found}
    codes = connection.scalars(select(rooms.c.code).where(rooms.c.public_id.in_(room_ids))).all()
    for room in store.read(connection, codes).values():
        for seat, seated in enumerate(room.seats):
            if seated and person_in(room, seat):
                found[f"{room.public_id}{seat}"] = PersonName(
                    name=name_in(room, seat), alias=seated.alias, guest=is_guest(room, seat)
                )
    return {each: found.get(each) for each in ids}


def vacate_seats(connection: Connection, account_id: int) -> None:
    """For an account that is being deleted. Its games stay, with no name and no secret."""
    theirs = select(rooms.c.code).where(store.is_held_by(account_id)).order_by(rooms.c.code)
    codes = connection.scalars(theirs.with_for_update()).all()
    connection.execute(delete(rooms).filter_by(host_player_id=account_id, guest_hash=None))
    connection.execute(  # With no deadline, the other player would wait for ever.
        update(games)
        .filter_by(ended_by=None, deadline=None)
        .where(games.c.room_code.in_(select(rooms.c.code).where(store.is_held_by(account_id))))
        .values(ended_by="aborted", finished_at=clock.now())
    )
    for side in store.SIDES:
        gone = {"player_id": None, "name": "", "alias": None, "hash": unknown_hash()}
        connection.execute(
            update(rooms)
            .where(rooms.c[f"{side}_player_id"] == account_id)
            .values({f"{side}_{column}": value for column, value in gone.items()})
            .values(version=rooms.c.version + 1, rematch=None)
        )
    told = connection.execute(select(room_news.c.id, room_news.c.news)).all()
    # The id finds news of rooms that have gone already, as those of a class's tournaments do.
    signs = [*codes, *connection.scalars(select(players.c.public_id).filter_by(id=account_id))]
    if naming := [{"which": row.id} for row in told if any(sign in row.news for sign in signs)]:
        connection.execute(delete(room_news).where(room_news.c.id == bindparam("which")), naming)
