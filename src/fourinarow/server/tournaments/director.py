"""Start the games that are due, and finish the tournaments that are over.

Every worker does this. A tournament's lock lets one act at a time, and all that it knows is stored.
"""

from sqlalchemy import BigInteger, ColumnElement, Connection, bindparam, func, select, union

from ...content.lifetimes import ROOM_IDLE_DAYS
from .. import clock
from ..games import uptime
from ..games.changes import Games
from ..storage import tables
from ..storage.database import Database
from ..storage.round_tables import game_tables, pairings
from ..storage.tables import entrants, tournaments
from . import arena, histories, knockout, organising, rooms, store
from .store import StoredTournament
from .swiss import play
from .swiss.store import is_open

REST = 1000  # ms between two games of an arena
LAST_GAMES = 60_000  # ms for the games that are in play when an arena's time is up
FORGOTTEN_AFTER = ROOM_IDLE_DAYS * clock.DAY  # with no change. Only a class's lasts so long.


def is_free(now: int) -> ColumnElement[bool]:
    has_rested = entrants.c.room.is_(None) | (entrants.c.free_since <= now - REST)
    return store.is_available(now) & ~entrants.c.playing & has_rested


def count(connection: Connection, code: str, condition: ColumnElement[bool]) -> int:
    query = select(func.count()).where(entrants.c.tournament == code, condition)
    return connection.execute(query).scalar_one()


def direct_arena(
    connection: Connection, games: Games, tournament: StoredTournament, ends_at: int
) -> None:
    code, now = tournament.code, uptime.play_time(connection)
    if now < ends_at:
        free = store.read_entrants(connection, code, is_free(now))
        others_are_coming = count(connection, code, store.is_available(now)) > len(free)
        pairs = arena.pair(free, now, others_are_coming)
        rooms.start(connection, games, tournament, [(0, pair) for pair in pairs])
    elif now >= ends_at + LAST_GAMES or not count(connection, code, entrants.c.playing):
        organising.end(connection, tournament, games)
    elif tournament.joining:
        store.change(connection, code, joining=False)


def direct_knockout(connection: Connection, games: Games, tournament: StoredTournament) -> None:
    bracket = knockout.bracket_of(store.read_entrants(connection, tournament.code))
    if bracket[-1][0].is_decided:
        organising.end(connection, tournament, games)
    else:
        rooms.start(connection, games, tournament, knockout.games_due(bracket))


def direct(connection: Connection, games: Games, code: str) -> bool:
    """Whether it was this worker's turn."""
    tournament = store.lock(connection, code, skip_locked=True)
    if tournament is None:
        return False
    if tournament.format == "swiss":
        play.advance(connection, tournament, games)
    elif tournament.state != "running":
        return False
    elif tournament.ends_at is None:
        direct_knockout(connection, games, tournament)
    else:
        direct_arena(connection, games, tournament, tournament.ends_at)
    return True


# Not a join, which SQLite would begin from the tournaments, and so visit every finished game.
_state = (
    select(tournaments.c.state)
    .join_from(tables.rooms, tournaments, tournaments.c.code == tables.rooms.c.tournament)
    .where(tables.rooms.c.code == tables.games.c.room_code)
    .scalar_subquery()
)
# The rooms that are in play in finished tournaments, as a moderator leaves them.
_cut_short = (
    select(tables.games.c.room_code)
    .where(tables.games.c.deadline >= 0, _state == "finished")
    .limit(rooms.GAMES_AT_ONCE)
)


_is_running = tournaments.c.state == "running"
_unsettled = union(
    select(tournaments.c.code).where(_is_running, tournaments.c.format == "swiss"),
    select(pairings.c.tournament).where(is_open),
)
_open_games = select(func.count()).where(is_open, pairings.c.tournament == tournaments.c.code)
# Not a count, which would miss one table falling silent as another wakes.
_tables_heard = (
    select(func.sum(game_tables.c.number * game_tables.c.number))
    .where(game_tables.c.tournament == tournaments.c.code)
    .where(game_tables.c.seen_at > bindparam("now", type_=BigInteger) - silence)
    .scalar_subquery()
    for silence in (play.SILENT_AFTER, play.DEAD_AFTER)
)
# Each Swiss that is going on, and all that can change in it to make something due.
_swisses = select(
    *tournaments.c["code", "version"], _open_games.scalar_subquery(), *_tables_heard
).where(tournaments.c.code.in_(_unsettled))


def end_forgotten(database: Database, games: Games) -> None:
    is_idle = tournaments.c.changed_at <= clock.now() - FORGOTTEN_AFTER
    idle = select(tournaments.c.code).where(
        _is_running, is_idle, tournaments.c.class_id.is_not(None)
    )
    with database.reading() as connection:
        codes = connection.scalars(idle).all()
    for code in codes:
        with database.writing() as connection:
            store.locked(connection, code, organising.end, games)


class Director:
    def __init__(self, database: Database, games: Games) -> None:
        self._database, self._games = database, games
        self._directed: dict[str, tuple[int, ...]] = {}

    def step(self) -> None:
        """A few queries find what needs directing, so that an idle tournament costs little."""
        with self._database.reading() as connection:
            now = uptime.play_time(connection)
            running = connection.execute(
                select(
                    tournaments.c.code,
                    tournaments.c.version,
                    tournaments.c.ends_at,
                    func.count().filter(entrants.c.playing),
                    func.count().filter(is_free(now)),
                )
                .select_from(tournaments.outerjoin(entrants))
                .where(_is_running, store.is_kept(), tournaments.c.format != "swiss")
                .group_by(tournaments.c.code)
            ).all()
            cut_short = connection.scalars(_cut_short).all()
            swisses = connection.execute(_swisses, {"now": now}).all()
            unrecorded = histories.unrecorded(connection)
        if cut_short:
            with self._database.writing() as connection:
                rooms.abort(connection, self._games, cut_short)
        before, self._directed = self._directed, {}
        for code, version, ends_at, playing, free in running:
            has_changed = before.get(code) != (version, playing)
            if has_changed if ends_at is None else (free >= 2 or now >= ends_at):
                with self._database.writing() as connection:
                    if not direct(connection, self._games, code):
                        continue
            self._directed[code] = version, playing
        for code, *signs in swisses:
            if before.get(code) != tuple(signs):
                with self._database.writing() as connection:
                    if not direct(connection, self._games, code):
                        continue
            self._directed[code] = tuple(signs)
        if unrecorded:
            histories.record(self._database, unrecorded)
