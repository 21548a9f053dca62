"""Games between strangers: starting one, and what an account's earlier ones say."""

from random import SystemRandom

from sqlalchemy import ColumnElement, Connection, Select, case, func, select

from ..accounts.aliases import new_aliases
from ..games.actions import Leave
from ..games.changes import ChangeRequest, Games
from ..games.room import USUAL_CLOCK, RoomGame, Seated
from ..ratings.store import seat_ratings
from ..storage.tables import games as games_table
from ..storage.tables import rooms
from .rule import Seeker, choose_starter

_random = SystemRandom()


def _over_games_of(account_id: int, column: ColumnElement[int]) -> Select[int]:
    is_theirs = (games_table.c.host_player_id == account_id) | (
        games_table.c.guest_player_id == account_id
    )
    return select(column).join_from(games_table, rooms).where(is_theirs, rooms.c.kind == "quick")


def is_playing(connection: Connection, account_id: int) -> bool:
    unfinished = _over_games_of(account_id, games_table.c.id).where(
        games_table.c.ended_by.is_(None)
    )
    return connection.scalar(unfinished.limit(1)) is not None


def withdraw_rematches(connection: Connection, games: Games, account_id: int) -> None:
    """Whoever looks for someone new has left their last opponent, even if a tab is still there."""
    asking = ((rooms.c.host_player_id == account_id) & (rooms.c.rematch == 0)) | (
        (rooms.c.guest_player_id == account_id) & (rooms.c.rematch == 1)
    )
    asked = select(rooms.c.code, rooms.c.rematch).where(asking, rooms.c.kind == "quick")
    if leaving := [ChangeRequest(code, Leave(seat)) for code, seat in connection.execute(asked)]:
        games.apply(connection, leaving)


def first_move_lead(connection: Connection, account_id: int) -> int:
    """In the rooms that are still kept."""
    starter_id = case(
        (games_table.c.starter == 0, games_table.c.host_player_id),
        else_=games_table.c.guest_player_id,
    )
    lead = func.sum(case((starter_id == account_id, 1), else_=-1))
    played = _over_games_of(account_id, lead).where(games_table.c.ended_by != "aborted")
    return connection.scalar(played) or 0


def start_quick_game(
    connection: Connection, games: Games, pair: tuple[Seeker, Seeker], address: str
) -> str:
    host, guest = (
        Seated(seeker.secret_hash, seeker.account_id, alias=alias, bot=seeker.bot)
        for seeker, alias in zip(pair, new_aliases(len(pair)), strict=True)
    )
    account_ids = [each.account_id for each in pair if each.account_id is not None]
    rated = len(account_ids) == len(pair) and not any(each.bot for each in pair)
    ratings = seat_ratings(connection, account_ids) if rated else None
    return games.start_paired_game(
        connection,
        seats=(host, guest),
        game=RoomGame(1, choose_starter(pair, _random), ratings=ratings),
        clock=USUAL_CLOCK,
        kind="quick",
        address=address,
        rated=rated,
    )
