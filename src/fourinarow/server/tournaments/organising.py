"""What an organiser can do. Except to make one, the caller has locked the tournament."""

import random
from typing import Any

from sqlalchemy import Connection, func, insert, select

from .. import clock
from ..accounts.names import checked_name
from ..accounts.rules import check_allowed
from ..games import store as stored_rooms
from ..games import uptime
from ..games.changes import Games
from ..games.holder import Holder
from ..games.store import new_code
from ..guards.caller import Caller
from ..guards.limits import Limit
from ..guards.shares import share_of
from ..refusal import Refusal
from ..settings import Settings
from ..storage import tables
from ..storage.housekeeping import delete_some_rooms
from ..storage.round_tables import game_tables, pairings
from ..storage.tables import entrants, tournaments
from . import rooms, store
from .entrant import Entrant
from .joining import set_paused
from .nicknames import change_name, free_nickname
from .plan import LONGEST_TITLE, TournamentPlan
from .store import StoredTournament


def add(connection: Connection, columns: dict[str, Any], settings: Settings) -> str:
    """Of a plan and its owner. Returns the code."""
    code, now = new_code(), clock.now()
    fresh = {
        "version": 1,
        "state": "waiting",
        "joining": True,
        "created_at": now,
        "changed_at": now,
    }
    fresh |= {"code": code, "expires_at": store.expiry(settings, columns.get("class_id"))}
    connection.execute(insert(tournaments).values(fresh | columns))
    return code


def create(connection: Connection, caller: Caller, holder: Holder, wanted: TournamentPlan) -> str:
    """A repeat gives the same code."""
    settings, name = caller.settings, checked_name(wanted.name, LONGEST_TITLE)
    check_allowed(connection, name, settings)
    plan = wanted.columns() | {"name": name}
    organiser = {"organiser_hash": holder.hash_to_store(), "organiser_id": holder.account_id}
    known_by = "organiser_hash" if holder.secret else "organiser_id"
    same = select(tournaments.c.code).filter_by(**plan, **{known_by: organiser[known_by]})
    if code := connection.scalar(same.where(tournaments.c.state != "finished", store.is_kept())):
        return str(code)
    allowance = settings.tournaments_per_hour
    made = Limit(f"tournaments {caller.address}", allowance, clock.HOUR, "too_many_tournaments")
    made.spend(connection)
    theirs = select(func.count(), func.min(tournaments.c.expires_at)).where(store.is_kept())
    held, first_expiry = connection.execute(theirs.filter_by(address=caller.address)).one()
    if held >= share_of(settings.tournaments):
        wait = first_expiry - clock.now()
        raise Refusal(429, "too_many_tournaments", wait, wait=wait)
    kept = select(func.count()).where(store.is_kept(), tournaments.c.class_id.is_(None))
    if connection.execute(kept).scalar_one() >= settings.tournaments:
        raise Refusal(503, "tournaments_full", clock.HOUR)
    return add(connection, plan | organiser | {"address": caller.address}, settings)


def start(connection: Connection, tournament: StoredTournament, settings: Settings) -> None:
    """An arena or a knockout."""
    if tournament.state != "waiting":
        return
    expires_at = store.expiry(settings, tournament.class_id)
    changes: dict[str, Any] = {"state": "running", "expires_at": expires_at}
    if tournament.minutes is not None:
        changes["ends_at"] = uptime.play_time(connection) + round(tournament.minutes * 60_000)
    else:
        players = store.read_entrants(connection, tournament.code, ~entrants.c.removed)
        if len(players) < 2:
            raise Refusal(409, "too_few_players")
        random.shuffle(players)
        away_since = uptime.play_time(connection) - store.PRESENT_FOR
        seeds = [
            {"which": each.id, "seed": seed, "no_show": each.seen_at <= away_since}
            for seed, each in enumerate(players)
        ]
        store.change_entrants(connection, seeds)
        changes["joining"] = False
    store.change(connection, tournament.code, **changes)


def set_joining(connection: Connection, tournament: StoredTournament, is_open: bool) -> None:
    has_time = tournament.ends_at is not None and uptime.play_time(connection) < tournament.ends_at
    has_time |= tournament.format == "swiss"
    can_open = tournament.state == "waiting" or (tournament.state == "running" and has_time)
    if is_open and not can_open:
        raise Refusal(409, "too_late_to_join")
    store.change(connection, tournament.code, joining=is_open)


def entrant_numbered(connection: Connection, code: str, number: int) -> Entrant:
    found = store.read_entrants(connection, code, entrants.c.id == number)
    if not found:
        raise Refusal(404, "player_not_found")
    return found[0]


def rename(
    connection: Connection,
    tournament: StoredTournament,
    games: Games,
    number: int,
    nickname: str,
    settings: Settings,
) -> None:
    entrant = entrant_numbered(connection, tournament.code, number)
    if tournament.class_id:
        raise Refusal(409, "wrong_kind_of_tournament")
    if entrant.removed:
        raise Refusal(404, "player_not_found")
    named = free_nickname(connection, tournament.code, nickname, settings, entrant.id)
    change_name(connection, games, entrant, named)
    store.change(connection, tournament.code)


def pause(connection: Connection, tournament: StoredTournament, number: int, paused: bool) -> None:
    entrant = entrant_numbered(connection, tournament.code, number)
    set_paused(connection, tournament, entrant, "organiser" if paused else None)


def remove(connection: Connection, tournament: StoredTournament, games: Games, number: int) -> None:
    """They forfeit a game in play, and are named nowhere. Their opponents keep their points."""
    entrant = entrant_numbered(connection, tournament.code, number)
    change_name(connection, games, entrant, {"removed": True, "removed_at": clock.now()})
    if entrant.room:
        games.end(connection, entrant.room, loser=entrant.seat)
    store.change(connection, tournament.code)


def end(connection: Connection, tournament: StoredTournament, games: Games) -> None:
    """Games in play are aborted, and count for nobody."""
    rooms.abort(connection, games, rooms.in_play(connection, tournament.code))
    store.finish(connection, tournament.code)


def delete(connection: Connection, tournament: StoredTournament) -> None:
    """It expires now, and every name goes.

    The director aborts the games in play, since only a server can tell their players. The sweep
    takes those, and the rest of a big tournament's.
    """
    code, playing = tournament.code, rooms.in_play(connection, tournament.code)
    stored_rooms.read(connection, playing, lock=True)
    is_past = (tables.rooms.c.tournament == code) & tables.rooms.c.code.not_in(playing)
    delete_some_rooms(connection, is_past)
    connection.execute(entrants.delete().filter_by(tournament=code))
    for table in (pairings, game_tables):
        connection.execute(table.delete().filter_by(tournament=code))
    store.finish(connection, code, name="", expires_at=0)
