"""Put each game of a class's tournament into its pupils' records: at a table, no device will.

Deleting an account locks it before its rooms. So a game's end, which holds a room, only leaves a
note, and each record is written afterwards, with nothing held but its account.
"""

from sqlalchemy import Connection, delete, insert, select

from ...kernel.sizes import CLASSIC
from ..accounts.store import lock
from ..games import store as rooms
from ..games.changes import FinishedRoomGame
from ..games.public import person_in
from ..games.room import StoredRoom
from ..games.seats import ENDED_AT
from ..records import store as records
from ..records.game import SIDES, GameRecord, RecordSeat
from ..storage.database import Database
from ..storage.round_tables import unrecorded_rooms
from ..storage.tables import players, tournaments

ROOMS_AT_ONCE = 20


def note_for_records(connection: Connection, game: FinishedRoomGame) -> None:
    """A listener."""
    if game.tournament is None or game.by == "aborted":
        return
    if connection.scalar(select(tournaments.c.class_id).filter_by(code=game.tournament)):
        connection.execute(insert(unrecorded_rooms).values(code=game.code))


def _record_of(room: StoredRoom, seat: int, finished_at: int) -> GameRecord:
    """As `recordOf` in account/online-games.js makes it."""
    game, opponent = room.game, person_in(room, 1 - seat)
    assert game.ended_by
    seats: list[RecordSeat] = [
        {"is": "me"},
        {"is": "person", "id": opponent} if opponent else {"is": "person"},
    ]
    winner = None if game.winner is None else SIDES[game.winner != game.starter]
    record: GameRecord = {
        "mode": "online",
        "room": room.code,
        "moves": game.moves,
        "seats": seats if seat == game.starter else seats[::-1],
        "result": {"winner": winner, "by": game.ended_by},
        "played_at": 1000 * finished_at,
    }
    if game.size != str(CLASSIC):
        record["size"] = game.size
    if game.opening != "free":
        record["opening"], record["start"] = game.opening, game.moves[: game.opening_discs]
    return record


def _keep(connection: Connection, room: StoredRoom, seat: int, account_id: int) -> None:
    public_id = connection.scalar(select(players.c.public_id).filter_by(id=account_id))
    if not (account := public_id and lock(connection, public_id)):
        return
    game = room.game
    key, at = f"game:online:{room.code}:{game.number}", len(game.moves) + bool(game.choice)
    if any(
        held.at >= ENDED_AT + at for held in records.by_keys(connection, account, [key]).values()
    ):
        return
    for _, finished_at in rooms.finished_games(connection, room.code, 1):
        text = records.as_text(_record_of(room, seat, finished_at))
        order = records.highest(connection, account, "order") + 1
        records.write(connection, account, [records.Stored(key, ENDED_AT + at, text, order)])


def unrecorded(connection: Connection) -> list[str]:
    return list(connection.scalars(select(unrecorded_rooms).limit(ROOMS_AT_ONCE)))


def record(database: Database, codes: list[str]) -> None:
    """Several workers may do it at once, and it can be done again after a crash."""
    with database.reading() as connection:
        found = rooms.read(connection, codes)
    for room in found.values():
        for seat, seated in enumerate(room.seats):
            if seated and seated.account_id is not None:
                with database.writing() as connection:
                    _keep(connection, room, seat, seated.account_id)
    with database.writing() as connection:
        connection.execute(delete(unrecorded_rooms).where(unrecorded_rooms.c.code.in_(codes)))
