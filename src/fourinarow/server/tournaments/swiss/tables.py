"""Tablets that are tables. Each has a secret of its own, which plays the game that is called to it.

The caller has locked the tournament.
"""

from itertools import count

from sqlalchemy import Connection, delete, insert, select

from ...games import uptime
from ...games.changes import Games
from ...refusal import Refusal
from ...storage.round_tables import game_tables, pairings
from .. import store
from ..store import StoredTournament
from . import play
from .store import is_open, read_pairings

MOST_TABLES = store.MOST_IN_A_SWISS // 2


def _numbers(connection: Connection, code: str) -> dict[str, int]:
    query = select(game_tables.c.secret_hash, game_tables.c.number).filter_by(tournament=code)
    return dict(connection.execute(query).all())


def add(
    connection: Connection, tournament: StoredTournament, secret_hash: str, is_trusted: bool
) -> int:
    """Its number, which is the lowest that is free. A repeat gives the same."""
    numbers = _numbers(connection, tournament.code)
    if secret_hash in numbers:
        return numbers[secret_hash]
    if tournament.played_on != "tables":
        raise Refusal(409, "wrong_kind_of_tournament")
    if tournament.state == "finished":
        raise Refusal(409, "tournament_over")
    if not (tournament.joining or is_trusted):
        raise Refusal(409, "joining_closed")
    if len(numbers) >= MOST_TABLES:
        raise Refusal(409, "too_many_tables")
    number = next(each for each in count(1) if each not in numbers.values())
    row = {"number": number, "secret_hash": secret_hash, "seen_at": uptime.play_time(connection)}
    connection.execute(insert(game_tables).values(tournament=tournament.code, **row))
    store.change(connection, tournament.code)
    return number


def remove(connection: Connection, tournament: StoredTournament, games: Games, number: int) -> None:
    """Its game goes back to the queue, and keeps its moves."""
    code = tournament.code
    if connection.execute(delete(game_tables).filter_by(tournament=code, number=number)).rowcount:
        play.lock_games(connection, code)
        for pairing in read_pairings(connection, code, is_open, pairings.c.table == number):
            play.requeue(connection, games, pairing)
        store.change(connection, code)


def start_game(
    connection: Connection,
    tournament: StoredTournament,
    games: Games,
    secret_hash: str,
    number: int,
    pairing_id: int,
) -> None:
    code = tournament.code
    if _numbers(connection, code).get(secret_hash) != number:
        raise Refusal(403, "not_this_table")
    is_here = (pairings.c.id == pairing_id) & (pairings.c.table == number)
    called = read_pairings(connection, code, is_here, is_open)
    if not called or tournament.state != "running":
        raise Refusal(409, "not_called_here")
    if called[0].room is None:
        everyone = {each.id: each for each in store.read_entrants(connection, code)}
        play.begin(connection, games, tournament, called[0], everyone, secret_hash)
        store.change(connection, code)
