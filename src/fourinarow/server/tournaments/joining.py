"""How players join, or are entered, and pause. The caller has locked the tournament."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, func, insert, select

from ..accounts.looks import looks_of
from ..accounts.names import name_key
from ..accounts.rules import check_allowed
from ..games import uptime
from ..games.changes import Games
from ..games.holder import Holder, unknown_hash
from ..guards.caller import Caller
from ..guards.shares import share_of
from ..name_lists import read_names
from ..refusal import Refusal
from ..settings import Settings
from ..storage.tables import entrants
from . import store
from .entrant import STORED_FIELDS, Entrant, PausedBy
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


def most_players(tournament: StoredTournament, settings: Settings) -> int:
    most = settings.tournament_players
    return min(most, store.MOST_IN_A_SWISS) if tournament.format == "swiss" else most


def add(connection: Connection, code: str, entrant: Entrant, address: str | None = None) -> Entrant:
    row = {field: getattr(entrant, field) for field in STORED_FIELDS if field != "id"}
    row |= {"tournament": code, "address": address}
    row["nickname_key"] = name_key(entrant.nickname) or None
    new_id = connection.execute(insert(entrants).returning(entrants.c.id), row).scalar_one()
    store.change(connection, code)
    return entrant._replace(id=new_id)


def enter_list(
    connection: Connection, tournament: StoredTournament, lines: Sequence[str], settings: Settings
) -> int:
    """Says how many were entered. Names that are in are passed over, so a repeat is harmless."""
    code, most = tournament.code, most_players(tournament, settings)
    if tournament.played_on == "devices" or tournament.class_id:
        raise Refusal(409, "wrong_kind_of_tournament")
    if tournament.state == "finished":
        raise Refusal(409, "tournament_over")
    taken = {
        look for each in store.read_entrants(connection, code) for look in looks_of(each.nickname)
    }
    names = read_names(lines, title=tournament.name).names
    new = [each for each in names if not taken & looks_of(each)]
    for name in new:
        check_allowed(connection, name, settings)
        if is_full(connection, code, most):
            raise Refusal(409, "tournament_full", count=most)
        add(connection, code, Entrant(0, name, unknown_hash()))
    return len(new)


def enter_late(
    connection: Connection, tournament: StoredTournament, lines: Sequence[str], settings: Settings
) -> None:
    """The organiser must hear if that has entered nobody: a second Amy needs another name."""
    if not enter_list(connection, tournament, lines, settings) and "".join(lines).strip():
        raise Refusal(409, "name_taken")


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
    if tournament.class_id:  # Its pupils are in already, and each has one place.
        if pupil := entrant_with(connection, code, Holder(account_id=holder.account_id)):
            return pupil, False
        raise Refusal(409, "joining_closed")
    if known := entrant_with(connection, code, holder):
        if holder.secret_hash in (None, known.secret_hash):
            return known, False
        holder = Holder(holder.secret)  # A further player, whom only the secret holds.
    if not tournament.joining:
        raise Refusal(409, "joining_closed")
    if is_full(connection, code, most := most_players(tournament, settings)):
        raise Refusal(409, "tournament_full", count=most)
    share = share_of(settings.tournament_players)
    if is_full(connection, code, share, entrants.c.address == caller.address):
        raise Refusal(429, "too_many_players")
    if holder.account_id is not None:
        make_way(connection, games, code, holder.account_id, nickname)
    now, named = uptime.play_time(connection), free_nickname(connection, code, nickname, settings)
    entrant = Entrant(0, named["nickname"], holder.hash_to_store(), free_since=now, seen_at=now)
    entrant = entrant._replace(bot=bot, account_id=holder.account_id)
    return add(connection, code, entrant, caller.address), True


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
