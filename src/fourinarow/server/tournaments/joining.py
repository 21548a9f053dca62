"""What a player can do: join, and pause. The caller has locked the tournament."""

from sqlalchemy import ColumnElement, Connection, func, insert, select

from ..games import uptime
from ..games.changes import Games
from ..games.holder import Holder
from ..guards.caller import Caller
from ..guards.shares import share_of
from ..refusal import Refusal
from ..storage.tables import entrants
from . import store
from .entrant import Entrant, PausedBy
from .nicknames import free_nickname, make_way
from .store import StoredTournament


def entrant_with(connection: Connection, code: str, holder: Holder) -> Entrant | None:
    found = store.read_entrants(connection, code, entrants.c.secret_hash == holder.secret_hash)
    if not found and holder.account_id is not None:
        found = store.read_entrants(connection, code, entrants.c.account_id == holder.account_id)
    if found and found[0].removed:
        raise Refusal(403, "player_removed")
    return found[0] if found else None


def is_full(connection: Connection, code: str, most: int, *whose: ColumnElement[bool]) -> bool:
    counts = select(func.count(), func.count().filter(~entrants.c.removed))
    ever, still_in = connection.execute(counts.where(entrants.c.tournament == code, *whose)).one()
    return bool(still_in >= most or ever >= 2 * most)


def join(
    connection: Connection,
    tournament: StoredTournament,
    games: Games,
    holder: Holder,
    nickname: str,
    caller: Caller,
    bot: bool = False,
) -> tuple[Entrant, bool]:
    """The entrant, and whether they are new."""
    code, settings = tournament.code, caller.settings
    if known := entrant_with(connection, code, holder):
        if holder.secret_hash in (None, known.secret_hash):
            return known, False
        holder = Holder(holder.secret)  # A further player, whom only the secret holds.
    if not tournament.joining:
        raise Refusal(409, "joining_closed")
    if is_full(connection, code, most := settings.tournament_players):
        raise Refusal(409, "tournament_full", count=most)
    if is_full(connection, code, share_of(most), entrants.c.address == caller.address):
        raise Refusal(429, "too_many_players")
    if holder.account_id is not None:
        make_way(connection, games, code, holder.account_id, nickname)
    now, named = uptime.play_time(connection), free_nickname(connection, code, nickname, settings)
    entrant = Entrant(0, named["nickname"], holder.hash_to_store(), free_since=now, seen_at=now)
    entrant = entrant._replace(bot=bot, account_id=holder.account_id)
    row = entrant._asdict() | named | {"tournament": code, "address": caller.address}
    del row["id"]
    new_id = connection.execute(insert(entrants).values(row).returning(entrants.c.id)).scalar_one()
    store.change(connection, code)
    return entrant._replace(id=new_id), True


def pause(
    connection: Connection, tournament: StoredTournament, holder: Holder, paused: bool
) -> None:
    entrant = entrant_with(connection, tournament.code, holder)
    if entrant is None:
        raise Refusal(403, "not_a_player")
    set_paused(connection, tournament, entrant, "player" if paused else None)


def set_paused(
    connection: Connection, tournament: StoredTournament, entrant: Entrant, by: PausedBy | None
) -> None:
    if by and tournament.format == "knockout":
        raise Refusal(409, "knockout_cannot_pause")
    store.set_paused(connection, entrant, by)
    store.change(connection, tournament.code)
