"""What a viewer is sent. The table is read and encoded once, for all of a worker's viewers."""

import asyncio
import time
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection, bindparam, exists, func, select

from .. import clock
from ..games import store as rooms
from ..games import uptime
from ..games.holder import Holder
from ..games.public import is_guest
from ..games.room import SEATS, StoredRoom
from ..storage.class_tables import classes, pupils, teachers
from ..storage.database import Database
from ..storage.round_tables import game_tables, pairings
from ..storage.tables import entrants, tournaments
from . import store
from .entrant import PausedBy
from .knockout import bracket_of
from .nicknames import under_own_names
from .standings import EntrantStanding, LiveBoard, shown_match, standings_of
from .store import StoredTournament
from .swiss.play import SILENT_AFTER
from .swiss.shown import shown_pairing
from .swiss.store import is_open, read_pairings, scored

MOST_BOARDS = 12
LASTS = 1.0  # seconds: the boards and who is present change without notice
LARGE = 100  # From this many players, changes come too fast to read the table after each.


class Glance(NamedTuple):
    """The little that is read afresh for each viewer."""

    tournament: StoredTournament
    last_freed: int | None
    is_organiser: bool
    is_pupil: bool  # of the class that it belongs to
    class_code: str | None
    table: int | None
    room_at_table: str | None
    entrant_id: int | None
    room: str | None
    playing: bool | None
    paused: bool | None
    paused_by: PausedBy | None
    removed: bool | None

    @property
    def code(self) -> str:
        return self.tournament.code

    @property
    def has_place(self) -> bool:
        return bool(self.is_organiser or self.is_pupil or self.table or self.entrant_id)

    @property
    def own_room(self) -> str | None:
        """The game that the caller is to play on this device."""
        if self.tournament.played_on == "tables":
            return self.room_at_table
        return self.room if self.playing else None

    @property
    def stamp(self) -> tuple[int, int | None]:
        return self.tournament.version, self.last_freed


_others = entrants.alias()
_last_freed = select(func.max(_others.c.free_since)).where(
    _others.c.tournament == tournaments.c.code
)
_has_secret = entrants.c.secret_hash == bindparam("secret_hash")
_is_caller = (entrants.c.tournament == bindparam("code")) & (
    _has_secret | (entrants.c.account_id == bindparam("account_id"))
)
_is_organiser = (tournaments.c.organiser_hash == bindparam("secret_hash")) | (
    tournaments.c.organiser_id == bindparam("account_id")
)
_teaches, _is_pupil = (
    exists().where(
        members.c.class_id == tournaments.c.class_id, members.c.player_id == bindparam("account_id")
    )
    for members in (teachers, pupils)
)
_class_code = select(classes.c.code).where(classes.c.id == tournaments.c.class_id)
_is_table = (game_tables.c.tournament == bindparam("code")) & (
    game_tables.c.secret_hash == bindparam("secret_hash")
)
_room_at_table = select(pairings.c.room).where(
    is_open, pairings.c.tournament == bindparam("code"), pairings.c.table == game_tables.c.number
)
_glance = (
    select(*store.TOURNAMENT_COLUMNS, _last_freed.scalar_subquery())
    .add_columns(func.coalesce(_is_organiser | _teaches, False), _is_pupil)
    .add_columns(_class_code.scalar_subquery())
    .add_columns(game_tables.c.number, _room_at_table.scalar_subquery())
    .add_columns(*entrants.c["id", "room", "playing", "paused", "paused_by", "removed"])
    .select_from(tournaments.outerjoin(entrants, _is_caller).outerjoin(game_tables, _is_table))
    .where(tournaments.c.code == bindparam("code"), tournaments.c.expires_at > bindparam("now"))
    .order_by(_has_secret.desc())
)


def read_glance(connection: Connection, code: str, holder: Holder) -> Glance | None:
    caller = {"secret_hash": holder.secret_hash, "account_id": holder.account_id}
    wanted = {"code": code, "now": clock.now(), **caller}
    row, split = connection.execute(_glance, wanted).first(), len(StoredTournament._fields)
    return Glance(StoredTournament(*row[:split]), *row[split:]) if row else None


def live_board(room: StoredRoom, nicknames: list[str]) -> LiveBoard:
    by_side = room.game.starter, 1 - room.game.starter
    return {
        "room": room.code,
        "nicknames": [nicknames[seat] for seat in by_side],
        "bots": [bool((seated := room.seats[seat]) and seated.bot) for seat in by_side],
        "guests": [is_guest(room, seat) for seat in by_side],
        "moves": room.game.moves,
    }


class TournamentSnapshot:
    def __init__(self, connection: Connection, glance: Glance) -> None:
        self.glance, self._taken_at = glance, time.monotonic()
        self._uptime = uptime.play_time(connection)
        entered = store.read_entrants(connection, glance.code)
        self._pairings, self.tables = [], {}
        if glance.tournament.format == "swiss":
            self._pairings = read_pairings(connection, glance.code)
            entered = scored(entered, self._pairings)
            is_heard = game_tables.c.seen_at > self._uptime - SILENT_AFTER
            tables = select(game_tables.c.number, is_heard).filter_by(tournament=glance.code)
            self.tables = dict(connection.execute(tables).all())
        self._everyone = everyone = {each.id: each for each in entered}
        self._encoded_rounds: dict[int, bytes] = {}
        bracket = bracket_of(everyone.values())
        own_names = under_own_names(connection, glance.code)
        self.standings = standings_of(everyone.values(), bracket, self._uptime, own_names)
        self.placed = sum(
            not each["no_show"] if bracket else bool(each["games"] or each["points"])
            for each in self.standings
        )
        self.by_id: dict[int | None, EntrantStanding] = {
            each["id"]: each for each in self.standings
        }
        self.encoded_standings = [to_json(each) for each in self.standings]
        matches = [[shown_match(each, own_names) for each in row] for row in bracket]
        self.encoded_bracket = to_json(matches)

        playing = (everyone[each["id"]].room for each in self.standings if each["playing"])
        leading = list(dict.fromkeys(filter(None, playing)))[:MOST_BOARDS]
        nicknames = {(each.room, each.seat): each.nickname for each in everyone.values()}
        found = rooms.read(connection, leading)
        self.boards = [
            live_board(room, [nicknames[code, seat] for seat in SEATS])
            for code in leading
            if (room := found.get(code))
        ]

    def encoded_round(self, number: int) -> bytes:
        if number not in self._encoded_rounds:
            played_on = self.glance.tournament.played_on
            paired = (each for each in self._pairings if each.round == number)
            shown = [shown_pairing(each, played_on, self._everyone) for each in paired]
            self._encoded_rounds[number] = to_json(shown)
        return self._encoded_rounds[number]

    @property
    def age(self) -> float:
        return time.monotonic() - self._taken_at

    @property
    def now(self) -> int:
        return self._uptime + round(self.age * 1000)

    def serves(self, glance: Glance) -> bool:
        now, then = glance.tournament, self.glance.tournament
        if self.age > LASTS or (now.state, now.round) != (then.state, then.round):
            return False
        if glance.entrant_id and not glance.removed and glance.entrant_id not in self.by_id:
            return False
        return len(self.standings) >= LARGE or glance.stamp == self.glance.stamp


class Snapshots:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._latest: dict[str, TournamentSnapshot] = {}
        self._taking = asyncio.Lock()

    async def for_glance(self, glance: Glance) -> TournamentSnapshot:
        code = glance.code
        if (snapshot := self._latest.get(code)) and snapshot.serves(glance):
            return snapshot
        async with self._taking:
            if not ((snapshot := self._latest.get(code)) and snapshot.serves(glance)):
                snapshot = self._latest[code] = await self._database.read(
                    TournamentSnapshot, glance
                )
            return snapshot

    def forget(self, code: str) -> None:
        self._latest.pop(code, None)

    def forget_old(self) -> None:
        self._latest = {code: each for code, each in self._latest.items() if each.age <= LASTS}
