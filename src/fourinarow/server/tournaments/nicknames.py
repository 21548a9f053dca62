"""Who may have a nickname. The caller has locked the tournament.

Anybody may type any name, and is then shown as a guest unless it is their own account's. A typed
name is never compared with other people's accounts, so a refusal gives none of them away.
"""

from itertools import count
from typing import Any

from sqlalchemy import Connection, select

from ..accounts.looks import looks_of
from ..accounts.names import LONGEST_NAME, checked_name, name_key
from ..accounts.rules import check_allowed
from ..games import store as rooms
from ..games.changes import Games
from ..refusal import Refusal
from ..settings import Settings
from ..storage.tables import entrants, players
from . import store
from .entrant import Entrant

ROOM_FOR_A_NUMBER = 5


def under_own_names(connection: Connection, code: str) -> set[int]:
    """The entrants whose nickname is their account's name."""
    is_own = (players.c.id == entrants.c.account_id) & (
        (players.c.name_key == entrants.c.nickname_key) | store.has_no_nickname
    )
    query = select(entrants.c.id).join(players, is_own).where(entrants.c.tournament == code)
    return set(connection.scalars(query))


def _columns(nickname: str) -> dict[str, str]:
    return {"nickname": nickname, "nickname_key": name_key(nickname)}


def free_nickname(
    connection: Connection, code: str, written: str, settings: Settings, owner: int | None = None
) -> dict[str, str]:
    """The columns for a nickname that looks like nobody's but its owner's."""
    nickname = checked_name(written)
    check_allowed(connection, nickname, settings)
    looks = looks_of(nickname)
    others = select(entrants.c.nickname).filter_by(tournament=code).where(entrants.c.id != owner)
    if any(looks & looks_of(other) for other in connection.scalars(others).all()):
        raise Refusal(409, "name_taken")
    return _columns(nickname)


def change_name(
    connection: Connection, games: Games, entrant: Entrant, changes: dict[str, Any]
) -> None:
    """Rooms read a nickname from its entrant, so only the latest has anybody to tell."""
    if entrant.room:
        rooms.read(connection, [entrant.room], lock=True)
    store.change_entrants(connection, [{"which": entrant.id, **changes}])
    if entrant.room:
        games.show_again(connection, entrant.room)


def make_way(
    connection: Connection, games: Games, code: str, account_id: int, written: str
) -> None:
    """If that is the account's name, any guest whose nickname looks like it gets a number.

    A removed player's yields only to an older account, or they could make one and come back.
    """
    account = connection.execute(select(players).filter_by(id=account_id)).first()
    if account is None or account.name_key != name_key(written):
        return
    is_earlier = entrants.c.removed_at <= account.created_at
    removed_before = store.read_entrants(connection, code, is_earlier)
    keeping = under_own_names(connection, code) | {each.id for each in removed_before}
    everyone = store.read_entrants(connection, code)
    wanted = looks_of(written)
    taken = set(wanted).union(*(looks_of(each.nickname) for each in everyone))
    for entrant in everyone:
        if entrant.id not in keeping and wanted & looks_of(entrant.nickname):
            stem = entrant.nickname[: LONGEST_NAME - ROOM_FOR_A_NUMBER].rstrip()
            numbered = (f"{stem} {number}" for number in count(2))
            nickname = next(each for each in numbered if not taken & looks_of(each))
            taken |= looks_of(nickname)
            change_name(connection, games, entrant, _columns(nickname))
