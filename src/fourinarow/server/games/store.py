"""Rooms and games in the database. Of a seat's secret, only the hash is kept."""

import secrets
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, bindparam, func, insert, select, update

from ...content.lifetimes import ROOM_IDLE_DAYS
from .. import clock
from ..accounts.names import name_key
from ..refusal import Refusal
from ..storage.tables import entrants, games, players, rooms
from .holder import Holder
from .room import TABLE, RoomGame, Seated, SeatRating, ShownAccount, StoredRoom, TimeControl

CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # none that is easily taken for another
CODE_LENGTH = 8

SIDES = ("host", "guest")
SEAT_COLUMNS = ("hash", "player_id", "name", "alias", "bot")  # in the order of Seated's fields
TERMS = ("kind", "tournament", "rated", "no_show_forfeits", "table_hash")
CHANGING = ("version", "rematch", "host_wins", "guest_wins")

_game_columns = [games.c[field] for field in RoomGame._fields]
_is_wanted = rooms.c.code.in_(bindparam("codes", expanding=True))
_live = (
    select(
        *_game_columns,
        rooms,
        *(
            select(players.c[field])
            .where(players.c.id == rooms.c[f"{side}_player_id"])
            .label(f"{side}_account_{field}")
            for side in SIDES
            for field in ShownAccount._fields
        ),
        *(
            select(entrants.c.nickname)
            .where(entrants.c.tournament == rooms.c.tournament, ~entrants.c.removed)
            .where(entrants.c.secret_hash == rooms.c[f"{side}_hash"])
            .label(f"{side}_nickname")
            for side in SIDES
        ),
    )
    .join_from(rooms, games, (games.c.room_code == rooms.c.code) & (games.c.number == rooms.c.game))
    .where(_is_wanted, rooms.c.changed_at > bindparam("since"))
)
# The same order of locking everywhere, so there is no deadlock.
_locking = select(rooms.c.code).where(_is_wanted).order_by(rooms.c.code).with_for_update()
_saving_room = update(rooms).where(rooms.c.code == bindparam("which"))
_saving_game = update(games).where(
    games.c.room_code == bindparam("which"), games.c.number == bindparam("which_game")
)


def idle_since() -> int:
    return clock.now() - ROOM_IDLE_DAYS * clock.DAY


def not_found() -> Refusal:
    return Refusal(404, "room_not_found", count=ROOM_IDLE_DAYS)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def seat_in(room: StoredRoom, holder: Holder) -> int | None:
    taken = [each for each in room.seats if each]
    hashes, account_ids = [each.secret_hash for each in taken], [each.account_id for each in taken]
    if holder.secret_hash in hashes:
        return hashes.index(holder.secret_hash)
    if holder.account_id is not None and holder.account_id in account_ids:
        return account_ids.index(holder.account_id)
    return None


def place_in(room: StoredRoom, holder: Holder) -> int | None:
    """A seat, or TABLE, whoever may be signed in on that."""
    is_table = room.table_hash and room.table_hash == holder.secret_hash
    return TABLE if is_table else seat_in(room, holder)


def is_held_by(account_id: int) -> ColumnElement[bool]:
    return (rooms.c.host_player_id == account_id) | (rooms.c.guest_player_id == account_id)


def _nickname(nickname: str | None, account_name: str | None) -> str | None:
    """None for an entrant who goes by their own account's name, as a pupil always does."""
    if nickname is None or account_name is None:
        return nickname or ""
    is_own = not nickname or name_key(nickname) == name_key(account_name)
    return None if is_own else nickname


def _room_from(row: Row[*tuple[Any, ...]]) -> StoredRoom:
    host = Seated(row.host_hash, row.host_player_id, row.host_name, row.host_alias, row.host_bot)
    guest = Seated(
        row.guest_hash, row.guest_player_id, row.guest_name, row.guest_alias, row.guest_bot
    )
    if row.tournament:
        host = host._replace(name=_nickname(row.host_nickname, row.host_account_name))
        guest = guest._replace(name=_nickname(row.guest_nickname, row.guest_account_name))
    return StoredRoom(
        row.code,
        host,
        guest if row.guest_hash else None,
        RoomGame(*row[: len(RoomGame._fields)]),
        row.clock_seconds and TimeControl(seconds=row.clock_seconds, increment=row.clock_increment),
        public_id=row.public_id,
        accounts=(
            ShownAccount(row.host_account_public_id, row.host_account_name)
            if host.goes_by_account
            else None,
            ShownAccount(row.guest_account_public_id, row.guest_account_name)
            if guest.goes_by_account
            else None,
        ),
        **{field: getattr(row, field) for field in TERMS + CHANGING},
    )


def read(
    connection: Connection, codes: Collection[str], lock: bool = False
) -> dict[str, StoredRoom]:
    if lock:
        # By itself: a join that had waited for the lock would see the game as it was before.
        connection.execute(_locking, {"codes": list(codes)}).all()
    rows = connection.execute(_live, {"codes": list(codes), "since": idle_since()})
    return {row.code: _room_from(row) for row in rows}


def count(connection: Connection) -> int:
    """Apart from tournaments' games, which have room of their own."""
    query = select(func.count()).where(rooms.c.tournament.is_(None))
    return connection.execute(query).scalar_one()


def wait_for_share(connection: Connection, address: str, share: int) -> int | None:
    """If the address has its share, the seconds until its oldest room expires."""
    theirs = rooms.c.address == address
    if connection.execute(select(func.count()).where(theirs)).scalar_one() < share:
        return None
    oldest: int = connection.execute(
        select(func.min(rooms.c.changed_at)).where(theirs)
    ).scalar_one()
    return max(0, oldest - idle_since()) + clock.HOUR  # and has been swept away


def finished_games(connection: Connection, code: str, most: int) -> list[tuple[RoomGame, int]]:
    """The latest, oldest first, each with when it finished."""
    latest = (
        select(*_game_columns, games.c.finished_at)
        .where(games.c.room_code == code, games.c.ended_by.is_not(None))
        .order_by(games.c.number.desc())
        .limit(most)
    )
    return [(RoomGame(*row[:-1]), row.finished_at) for row in connection.execute(latest)][::-1]


def next_deadlines(connection: Connection, most: int) -> Sequence[Row[str, int]]:
    """Pairs of a room's code and its game's deadline, soonest first."""
    soonest = (
        select(games.c.room_code, games.c.deadline)
        .join(rooms)
        .where(games.c.deadline.is_not(None), rooms.c.changed_at > idle_since())
        .order_by(games.c.deadline)
    )
    return connection.execute(soonest.limit(most)).all()


def _seat_values(room: StoredRoom) -> dict[str, Any]:
    values = {
        f"{side}_{column}": value
        for side, seated in zip(SIDES, room.seats, strict=True)
        for column, value in zip(SEAT_COLUMNS, seated or (), strict=False)
    }
    return values | {"host_name": "", "guest_name": ""} if room.tournament else values


def _room_values(room: StoredRoom) -> dict[str, Any]:
    changing = {field: getattr(room, field) for field in CHANGING}
    return changing | {"game": room.game.number, "changed_at": clock.now()}


def _start_values(room: StoredRoom) -> dict[str, Any]:
    return {
        "host_player_id": room.host.account_id,
        "guest_player_id": room.guest and room.guest.account_id,
        "started_at": room.guest and clock.now(),
    }


def _which_game(room: StoredRoom) -> dict[str, Any]:
    return {"which": room.code, "which_game": room.game.number}


def _add_game(connection: Connection, room: StoredRoom) -> None:
    row = {"room_code": room.code} | room.game._asdict() | _start_values(room)
    connection.execute(insert(games), row)


def add(connection: Connection, room: StoredRoom, address: str | None) -> None:
    row = {field: getattr(room, field) for field in ("code", *TERMS)} | {"address": address}
    if room.clock:
        row |= {"clock_seconds": room.clock.seconds, "clock_increment": room.clock.increment}
    connection.execute(insert(rooms), row | _room_values(room) | _seat_values(room))
    _add_game(connection, room)


def save(connection: Connection, changed: Collection[tuple[StoredRoom, StoredRoom]]) -> None:
    """Each room as it was and as it is, in the order of the changes."""
    for before, room in changed:
        if room.seats != before.seats:
            connection.execute(_saving_room, {"which": room.code} | _seat_values(room))
        if room.guest and not before.guest:
            connection.execute(_saving_game, _which_game(room) | _start_values(room))
        if room.game.number != before.game.number:
            _add_game(connection, room)
    after = [room for _, room in changed]
    connection.execute(_saving_room, [{"which": r.code} | _room_values(r) for r in after])
    connection.execute(_saving_game, [_which_game(r) | r.game._asdict() for r in after])


def mark_finished(connection: Connection, room: StoredRoom) -> int:
    """The game's id."""
    finishing = _saving_game.values(finished_at=clock.now()).returning(games.c.id)
    game_id: int = connection.execute(finishing, _which_game(room)).scalar_one()
    return game_id


def show_ratings(connection: Connection, game_id: int, ratings: list[SeatRating | None]) -> None:
    """For a listener to a finished game: what its room shows from now on, by seat."""
    connection.execute(update(games).filter_by(id=game_id).values(ratings=ratings))
