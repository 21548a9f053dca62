"""How a caller comes to a room: by its code, and with the secret of a seat."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import Connection

from ...codes import plain_code
from .. import clock
from ..accounts.names import checked_name
from ..accounts.refused_words import is_refused
from ..accounts.store import Account, hashed
from ..guards.caller import Caller
from ..guards.guessing import look_up
from ..refusal import Refusal
from ..settings import Settings
from . import store, uptime
from .public import GameResult, PublicRoom, public, result_of
from .room import Seated, StoredRoom

GAMES_SHOWN = 50


class PastRoomGame(BaseModel):
    number: int
    starter: int
    moves: str
    result: GameResult
    finished_at: datetime


class SeatReport(BaseModel):
    """An expired room, an unknown one and a wrong secret all look the same."""

    code: str
    seat: int | None
    room: PublicRoom | None
    games: list[PastRoomGame]


async def find_room(caller: Caller, written: str, secret: str | None = None) -> StoredRoom:
    code = plain_code(written)
    room = await look_up(
        caller,
        lambda connection: store.read(connection, [code]).get(code),
        lambda room: store.seat_in(room, secret) is not None,
    )
    if room is None:
        raise store.not_found()
    return room


def holder(
    secret: str, account: Account | None, written: str | None, bot: bool, settings: Settings
) -> Seated:
    """An account goes by its own name, and a guest by the one that they wrote."""
    if account:
        return Seated(hashed(secret), account.id, bot=bot)
    name = checked_name(written) if written else None
    if name and is_refused(name, settings.refused_words_text):
        raise Refusal(422, "nickname_refused")
    return Seated(hashed(secret), name=name, bot=bot)


def _past_games(connection: Connection, code: str) -> list[PastRoomGame]:
    return [
        PastRoomGame(
            number=game.number,
            starter=game.starter,
            moves=game.moves,
            result=result,
            finished_at=clock.as_datetime(finished_at),
        )
        for game, finished_at in store.finished_games(connection, code, GAMES_SHOWN)
        if (result := result_of(game))
    ]


def reports(connection: Connection, held: Sequence[tuple[str, str]]) -> list[SeatReport]:
    """One for each code and secret."""
    rooms = store.read(connection, [plain_code(written) for written, _ in held])
    now = uptime.play_time(connection)

    def report(written: str, secret: str) -> SeatReport:
        room = rooms.get(plain_code(written))
        if room is None or (seat := store.seat_in(room, secret)) is None:
            return SeatReport(code=written, seat=None, room=None, games=[])
        games = _past_games(connection, room.code)
        return SeatReport(code=written, seat=seat, room=public(room, now), games=games)

    return [report(*each) for each in held]
