"""The tournaments that an account organises or plays in.

The database refuses to delete an account that still has one, so no nickname can outlive it.
"""

from pydantic import BaseModel
from sqlalchemy import Connection, exists, select, union, update

from ..accounts.store import hashed
from ..games.actions import Keep
from ..games.changes import Games
from ..games.holder import unknown_hash
from ..storage.tables import entrants, tournaments
from . import rooms, store
from .store import TournamentState

MOST_LISTED = 50


class OwnTournament(BaseModel):
    code: str
    name: str
    state: TournamentState


def listed(connection: Connection, account_id: int) -> list[OwnTournament]:
    """The unfinished first, and then the newest. A class lists its own."""
    codes = union(
        select(tournaments.c.code).filter_by(organiser_id=account_id),
        select(entrants.c.tournament).filter_by(account_id=account_id, removed=False),
    )
    query = (
        select(*tournaments.c["code", "name", "state"])
        .where(tournaments.c.code.in_(codes), store.is_kept(), tournaments.c.class_id.is_(None))
        .order_by(tournaments.c.state == "finished", tournaments.c.expires_at.desc())
        .limit(MOST_LISTED)
    )
    return [OwnTournament(**row) for row in connection.execute(query).mappings()]


def keep(connection: Connection, games: Games, account_id: int, code: str, secret: str) -> None:
    """What a guest's secret holds becomes their account's, unless that has a place already."""
    if store.lock(connection, code) is None:
        return
    held = hashed(secret)
    unowned = update(tournaments).filter_by(code=code, organiser_hash=held, organiser_id=None)
    connection.execute(unowned.values(organiser_id=account_id))
    if store.read_entrants(connection, code, entrants.c.account_id == account_id):
        return
    is_free = (entrants.c.secret_hash == held) & entrants.c.account_id.is_(None)
    for entrant in store.read_entrants(connection, code, is_free):
        rooms.keep_seats(connection, games, code, Keep(held, account_id))
        store.change_entrants(connection, [{"which": entrant.id, "account_id": account_id}])


def lock_all(connection: Connection, account_id: int) -> None:
    """Before the account itself: a director that holds one of these may be about to seat it."""
    codes = union(
        select(tournaments.c.code).filter_by(organiser_id=account_id),
        select(entrants.c.tournament).filter_by(account_id=account_id),
    )
    theirs = select(tournaments.c.code).where(tournaments.c.code.in_(codes))
    connection.execute(theirs.order_by(tournaments.c.code).with_for_update(key_share=True)).all()


def vacate_places(connection: Connection, account_id: int) -> None:
    """For an account that is being deleted. Its scores stay, with no nickname and no secret."""
    organised = update(tournaments).filter_by(organiser_id=account_id)
    connection.execute(organised.values(organiser_id=None))
    theirs = update(entrants).filter_by(account_id=account_id)
    connection.execute(theirs.where(store.has_no_nickname).values(removed=True))  # a pupil
    # Only a Swiss pairs somebody who is not there.
    is_swiss = exists().where(
        tournaments.c.code == entrants.c.tournament, tournaments.c.format == "swiss"
    )
    connection.execute(theirs.where(is_swiss).values(paused=True, paused_by="player"))
    gone = {"account_id": None, "nickname": "", "nickname_key": None, "secret_hash": unknown_hash()}
    leaving = theirs.values(gone)
    for code in connection.scalars(leaving.returning(entrants.c.tournament)).all():
        store.change(connection, code)
