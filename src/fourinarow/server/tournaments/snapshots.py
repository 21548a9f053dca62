"""What a viewer is sent. The table is read and encoded once, for all of a worker's viewers."""

import asyncio
import time
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection, bindparam, func, select

from .. import clock
from ..games import store as rooms
from ..games import uptime
from ..games.holder import Holder
from ..games.public import is_guest
from ..games.room import SEATS, StoredRoom
from ..storage.database import Database
from ..storage.tables import entrants, tournaments
from . import store
from .entrant import PausedBy
from .knockout import bracket_of
from .nicknames import under_own_names
from .standings import EntrantStanding, LiveBoard, shown_match, standings_of
from .store import StoredTournament

MOST_BOARDS = 12
LASTS = 1.0  # seconds: the boards and who is present change without notice
LARGE = 100  # From this many players, changes come too fast to read the table after each.


class Glance(NamedTuple):
    """The little that is read afresh for each viewer."""

    tournament: StoredTournament
    last_freed: int | None
    is_organiser: bool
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
_glance = (
    select(*store.TOURNAMENT_COLUMNS, _last_freed.scalar_subquery())
    .add_columns(func.coalesce(_is_organiser, False))
    .add_columns(*entrants.c["id", "room", "playing", "paused", "paused_by", "removed"])
    .select_from(tournaments.outerjoin(entrants, _is_caller))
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
        everyone = {each.id: each for each in store.read_entrants(connection, glance.code)}
        bracket = bracket_of(everyone.values())
        own_names = under_own_names(connection, glance.code)
        self.standings = standings_of(everyone.values(), bracket, self._uptime, own_names)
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

    @property
    def age(self) -> float:
        return time.monotonic() - self._taken_at

    @property
    def now(self) -> int:
        return self._uptime + round(self.age * 1000)

    def serves(self, glance: Glance) -> bool:
        if self.age > LASTS or glance.tournament.state != self.glance.tournament.state:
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
