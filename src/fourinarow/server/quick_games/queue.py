"""The people who are looking for an opponent. They are in the database, so workers share them.

One lock covers every change, so nobody is given two games, or a game after being told of none.
"""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from .. import clock
from ..accounts.store import hashed
from ..games.changes import Games
from ..guards.limits import Limit
from ..ratings.skill import Skill
from ..ratings.store import skill_of
from ..refusal import Refusal
from ..storage.database import take_lock, upsert
from ..storage.rating_tables import seekers
from ..storage.tables import players
from .rooms import first_move_lead, is_playing, start_quick_game, withdraw_rematches
from .rule import GONE_AFTER, Seeker, choose_opponent


class Search(NamedTuple):
    """`lead` and `strength` are the caller's word, used only where the server knows no better."""

    secret: str
    address: str
    account_id: int | None
    lead: int
    strength: int | None
    bot: bool


def _keep_account(connection: Connection, account_id: int) -> bool:
    """Whether it can play. If so, it cannot be deleted until this transaction ends."""
    query = select(players.c.id).filter_by(id=account_id, suspended=False)
    return connection.scalar(query.with_for_update(read=True, key_share=True)) is not None


def _new_seeker(connection: Connection, search: Search, now: int) -> Seeker:
    lead, rating = search.lead, Skill().rating if search.strength is None else search.strength
    if search.account_id is not None:
        lead = first_move_lead(connection, search.account_id)
        if skill := skill_of(connection, search.account_id):
            rating = skill.rating
    return Seeker(hashed(search.secret), search.account_id, rating, lead, now, now, search.bot)


def _free_opponent(connection: Connection, seeker: Seeker, now: int) -> Seeker | None:
    query = select(*(seekers.c[field] for field in Seeker._fields)).where(
        seekers.c.room.is_(None), seekers.c.asked_at >= now - GONE_AFTER
    )
    waiting = {Seeker(*row) for row in connection.execute(query)}
    while other := choose_opponent(seeker, waiting, now):
        account_id = other.account_id
        if account_id is None:
            break
        if _keep_account(connection, account_id) and not is_playing(connection, account_id):
            break
        waiting.remove(other)
    return other


def seek(connection: Connection, games: Games, search: Search, searches: Limit) -> str | None:
    """Begin or go on with a search. The answer is its room, once there is one."""
    take_lock(connection, "seekers")
    now, mine = clock.now(), seekers.c.secret_hash == hashed(search.secret)
    known = connection.execute(select(seekers).where(mine)).first()
    if known and known.room:
        return str(known.room)
    if search.account_id is not None:
        if not _keep_account(connection, search.account_id):
            raise Refusal(401, "signed_out")
        withdraw_rematches(connection, games, search.account_id)
        if is_playing(connection, search.account_id):
            raise Refusal(409, "already_playing")
    if known and known.account_id == search.account_id and now - known.asked_at <= GONE_AFTER:
        seeker = Seeker(*known[: len(Seeker._fields)])
        seeker = seeker._replace(asked_at=now, bot=seeker.bot or search.bot)
    else:
        searches.spend(connection)
        seeker = _new_seeker(connection, search, now)
    adding = upsert(connection, seekers).values(seeker._asdict())
    connection.execute(
        adding.on_conflict_do_update(index_elements=["secret_hash"], set_=seeker._asdict())
    )
    if (other := _free_opponent(connection, seeker, now)) is None:
        return None
    room = start_quick_game(connection, games, (other, seeker), search.address)
    both = mine | (seekers.c.secret_hash == other.secret_hash)
    connection.execute(update(seekers).where(both).values(room=room))
    return room


def leave(connection: Connection, secret: str) -> str | None:
    """End a search. The answer is its room, if it is too late."""
    take_lock(connection, "seekers")
    mine = seekers.c.secret_hash == hashed(secret)
    connection.execute(delete(seekers).where(mine, seekers.c.room.is_(None)))
    room: str | None = connection.scalar(select(seekers.c.room).where(mine))
    return room
