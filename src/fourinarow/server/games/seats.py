"""How a caller comes to a room: by its code, and as the holder of a seat."""

from collections.abc import Collection, Sequence
from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import Connection, Text, cast, exists, select

from ...codes import plain_code
from .. import clock
from ..accounts.names import checked_name
from ..accounts.rules import is_allowed
from ..accounts.store import hashed
from ..guards.caller import Caller
from ..guards.guessing import look_up
from ..refusal import Refusal
from ..settings import Settings
from ..storage.class_tables import pupils, teachers
from ..storage.tables import games, progress, rooms
from . import store, uptime
from .actions import Keep
from .changes import ChangeRequest, Games
from .holder import NOBODY, Holder
from .public import GameResult, PublicRoom, public, result_of
from .room import Seated, Side, StoredRoom

GAMES_SHOWN = 50
SEATS_AT_ONCE = 50
ENDED_AT = 1000  # is added to the `at` of an online game's record once it has ended


class PastRoomGame(BaseModel):
    number: int
    starter: int
    moves: str
    opening_discs: int
    choice: Side | None
    result: GameResult
    finished_at: datetime


class SeatReport(BaseModel):
    """An expired room, an unknown one and a wrong secret all look the same."""

    code: str
    seat: int | None
    room: PublicRoom | None
    games: list[PastRoomGame]


def _is_closed_to(connection: Connection, room: StoredRoom, account_id: int | None) -> bool:
    """Only their class and its teachers may watch pupils."""
    seated = [each.account_id for each in room.seats if each and each.account_id]
    class_id = connection.scalar(select(pupils.c.class_id).where(pupils.c.player_id.in_(seated)))
    return class_id is not None and not any(
        connection.scalar(
            select(members.c.player_id).filter_by(class_id=class_id, player_id=account_id)
        )
        for members in (pupils, teachers)
    )


async def find_room(caller: Caller, written: str, holder: Holder = NOBODY) -> StoredRoom:
    code = plain_code(written)
    room = await look_up(
        caller,
        lambda connection: store.read(connection, [code]).get(code),
        lambda room: store.place_in(room, holder) is not None,
    )
    if room is None:
        raise store.not_found()
    is_watching = store.place_in(room, holder) is None
    if is_watching and await caller.database.read(_is_closed_to, room, holder.account_id):
        raise Refusal(403, "class_only")
    return room


def seated(
    connection: Connection, holder: Holder, written: str | None, bot: bool, settings: Settings
) -> Seated:
    """An account goes by its own name, and a guest by the one that they wrote."""
    if holder.account_id is not None:
        return Seated(holder.hash_to_store(), holder.account_id, bot=bot)
    name = checked_name(written) if written else None
    if name and not is_allowed(connection, name, settings):
        raise Refusal(422, "nickname_refused")
    return Seated(holder.hash_to_store(), name=name, bot=bot)


def _past_games(connection: Connection, code: str) -> list[PastRoomGame]:
    return [
        PastRoomGame(
            number=game.number,
            starter=game.starter,
            moves=game.moves,
            opening_discs=game.opening_discs,
            choice=game.choice,
            result=result,
            finished_at=clock.as_datetime(finished_at),
        )
        for game, finished_at in store.finished_games(connection, code, GAMES_SHOWN)
        if (result := result_of(game))
    ]


def _report(
    connection: Connection, code: str, room: StoredRoom | None, holder: Holder, now: int
) -> SeatReport:
    if room is None or (seat := store.seat_in(room, holder)) is None:
        return SeatReport(code=code, seat=None, room=None, games=[])
    games = _past_games(connection, room.code)
    return SeatReport(code=code, seat=seat, room=public(room, now, seat), games=games)


def reports(connection: Connection, held: Sequence[tuple[str, Holder]]) -> list[SeatReport]:
    """One for each code."""
    found = store.read(connection, [plain_code(written) for written, _ in held])
    now = uptime.play_time(connection)
    return [_report(connection, code, found.get(plain_code(code)), by, now) for code, by in held]


def own_reports(
    connection: Connection, account_id: int, apart: Collection[str]
) -> list[SeatReport]:
    """The account's latest rooms with a game in play, or one whose end is not in its records."""
    key = "game:online:" + games.c.room_code + ":" + cast(games.c.number, Text)
    is_recorded = exists().where(
        progress.c.player_id == account_id, progress.c.key == key, progress.c.at >= ENDED_AT
    )
    took_place = (games.c.moves != games.c.dealt) | (games.c.ended_by != "aborted")
    has_news = exists().where(
        games.c.room_code == rooms.c.code, games.c.ended_by.is_(None) | (took_place & ~is_recorded)
    )
    latest = (
        select(rooms.c.code)
        .where(store.is_held_by(account_id), rooms.c.changed_at > store.idle_since(), has_news)
        .where(rooms.c.code.not_in([plain_code(each) for each in apart]))
        .order_by(rooms.c.changed_at.desc(), rooms.c.code)
        .limit(SEATS_AT_ONCE)
    )
    holder = Holder(account_id=account_id)
    return reports(connection, [(code, holder) for code in connection.scalars(latest).all()])


def keep(
    connection: Connection, live: Games, account_id: int, held: Sequence[tuple[str, str]]
) -> None:
    """By code and secret. A seat in a tournament goes with its player's place, and not alone."""
    found = store.read(connection, [plain_code(written) for written, _ in held])
    requests = [
        ChangeRequest(room.code, Keep(hashed(secret), account_id))
        for written, secret in held
        if (room := found.get(plain_code(written))) and not room.tournament
    ]
    live.apply(connection, requests)
