"""See a round through: start its games, call them to tables, and settle the unplayable.

Except in `note_result`, the caller has locked the tournament.
"""

from collections.abc import Mapping

from sqlalchemy import Connection, select, update

from ...games import store as stored_rooms
from ...games import uptime
from ...games.changes import FinishedRoomGame, Games
from ...games.room import RoomGame
from ...storage.round_tables import game_tables, pairings
from ...storage.tables import entrants
from .. import rooms, store
from ..entrant import Entrant
from ..store import StoredTournament
from .store import Pairing, PairingResult, change_pairing, is_open, read_pairings

SILENT_AFTER = 20_000  # ms, after which a table is called no game, and gives back one not begun
DEAD_AFTER = 120_000  # ms, after which its game in play moves to a table that is free

# By whether the first player is away, and the second.
FORFEITS: dict[tuple[bool, ...], PairingResult] = {
    (True, False): "second",
    (False, True): "first",
    (True, True): "none",
}


def note_result(connection: Connection, game: FinishedRoomGame) -> None:
    """A listener. Whoever aborts a pairing's game says what becomes of the pairing."""
    if game.tournament is None or game.by == "aborted":
        return
    result = "draw" if game.winner is None else ("first", "second")[game.winner]
    noting = update(pairings).where(pairings.c.room == game.code, is_open).values(result=result)
    if connection.execute(noting).rowcount and game.by == "absence":
        is_loser = (entrants.c.room == game.code) & (entrants.c.seat != game.winner)
        for loser in store.read_entrants(connection, game.tournament, is_loser, ~entrants.c.paused):
            store.set_paused(connection, loser, "absence")


def lock_games(connection: Connection, code: str) -> dict[str, RoomGame]:
    """Those of the open pairings, by room. No result can come in from here on."""
    playing = [each.room for each in read_pairings(connection, code, is_open) if each.room]
    found = stored_rooms.read(connection, playing, lock=True)
    return {room.code: room.game for room in found.values()}


def stop(connection: Connection, games: Games, pairing: Pairing) -> Pairing:
    """Abort its game, if it has one in play."""
    if pairing.room is None:
        return pairing
    games.end(connection, pairing.room)
    # Deleting an account ends a game that has no clock, and tells neither listeners nor viewers.
    games.show_again(connection, pairing.room)
    connection.execute(update(entrants).filter_by(room=pairing.room).values(playing=False))
    return change_pairing(connection, pairing, room=None, stopped_room=pairing.room)


def requeue(connection: Connection, games: Games, pairing: Pairing) -> Pairing:
    return change_pairing(connection, stop(connection, games, pairing), table=None)


def reopen(connection: Connection, tournament: StoredTournament, pairing: Pairing) -> Pairing:
    table = pairing.table if tournament.played_on == "boards" else None
    undecided = {"result": None, "by_hand": False, "forfeit": False}
    return change_pairing(connection, pairing, table=table, **undecided)


def begin(
    connection: Connection,
    games: Games,
    tournament: StoredTournament,
    pairing: Pairing,
    everyone: Mapping[int, Entrant],
    table_hash: str | None = None,
) -> None:
    one, other = (everyone[each] for each in pairing.players)
    game = rooms.game_for(connection, tournament, (one, other))
    for stopped in stored_rooms.read(connection, [pairing.stopped_room or ""]).values():
        if stopped.game.ended_by == "aborted":
            game = stopped.game._replace(ended_by=None)
    room = rooms.seat(connection, games, tournament, (one, other), pairing.round, game, table_hash)
    change_pairing(connection, pairing, room=room)


def _settled(
    connection: Connection,
    games: Games,
    tournament: StoredTournament,
    pairing: Pairing,
    everyone: Mapping[int, Entrant],
    game: RoomGame | None,
) -> Pairing:
    """Whoever is away forfeits, unless both have moved in a game that is still in play."""
    forfeit = FORFEITS.get(tuple(everyone[each].has_left for each in pairing.players))
    if game and not game.ended_by and (game.both_have_acted or not forfeit):
        return pairing
    pairing = stop(connection, games, pairing)
    if forfeit == pairing.result:
        return pairing
    if forfeit is None:
        return reopen(connection, tournament, pairing)
    return change_pairing(connection, pairing, result=forfeit, forfeit=True)


def _call_to_tables(connection: Connection, games: Games, code: str, due: list[Pairing]) -> None:
    now = uptime.play_time(connection)
    heard = select(game_tables.c.number, game_tables.c.seen_at).filter_by(tournament=code)
    silences = {number: now - seen_at for number, seen_at in connection.execute(heard)}
    busy = {each.table for each in due}
    free = sorted(at for at, ms in silences.items() if ms < SILENT_AFTER and at not in busy)
    for pairing in sorted(due, key=lambda each: not (each.room or each.stopped_room)):
        silence = silences.get(pairing.table or 0, DEAD_AFTER)
        if silence < (DEAD_AFTER if pairing.room else SILENT_AFTER):
            continue
        if free:
            change_pairing(connection, stop(connection, games, pairing), table=free.pop(0))
        elif pairing.table and not pairing.room:
            requeue(connection, games, pairing)


def _have_all_met(connection: Connection, code: str, everyone: Mapping[int, Entrant]) -> bool:
    field = {each.id for each in everyone.values() if not each.removed}
    paired = read_pairings(connection, code, pairings.c.second.is_not(None))
    return 2 * sum(field >= set(each.players) for each in paired) == len(field) * (len(field) - 1)


def advance(connection: Connection, tournament: StoredTournament, games: Games) -> None:
    """Do all that is due. In a transaction of its own, since rooms are locked before entrants."""
    code, in_play = tournament.code, lock_games(connection, tournament.code)
    before = read_pairings(connection, code, pairings.c.round == tournament.round)
    if tournament.state != "running":
        for pairing in (each for each in before if not each.result):
            change_pairing(connection, stop(connection, games, pairing), result="none")
        return
    everyone = {each.id: each for each in store.read_entrants(connection, code)}
    # Somebody who is back in the room while others are still playing can have their game after all.
    can_return = tournament.played_on != "devices" and any(not each.result for each in before)
    settled = [
        _settled(connection, games, tournament, each, everyone, in_play.get(each.room or ""))
        for each in before
        if not each.result or (each.forfeit and can_return)
    ]
    if not (due := [each for each in settled if not each.result]):
        is_last = tournament.round == tournament.rounds
        if is_last or _have_all_met(connection, code, everyone):
            store.finish(connection, code, all_have_met=not is_last)
    elif tournament.played_on == "tables":
        _call_to_tables(connection, games, code, due)
    elif tournament.played_on == "devices":
        for pairing in (each for each in due if not each.room):
            begin(connection, games, tournament, pairing, everyone)
    if read_pairings(connection, code, pairings.c.round == tournament.round) != before:
        store.change(connection, code)
