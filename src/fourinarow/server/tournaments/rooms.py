"""A tournament's games: each is a room of its own, in which seat 0 moves first."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, select

from ..games import uptime
from ..games.actions import End, Keep, Rename
from ..games.changes import ChangeRequest, FinishedRoomGame, Games
from ..games.room import Seated, TimeControl
from ..storage.tables import entrants, rooms
from . import store
from .entrant import DRAW, WIN, Entrant, Pair
from .store import StoredTournament

GAMES_AT_ONCE = 100  # Moves may be waiting for this transaction. The rest start at the next step.


def start(
    connection: Connection,
    games: Games,
    tournament: StoredTournament,
    due: Sequence[tuple[int, Pair]],
) -> None:
    """`due` has each game's round, and its players."""
    changes = []
    for round_, pair in due[:GAMES_AT_ONCE]:
        first, second = (
            Seated(each.secret_hash, each.account_id, each.nickname, bot=each.bot) for each in pair
        )
        room = games.start_paired_game(
            connection,
            seats=(first, second),
            starter=0,
            clock=TimeControl(seconds=tournament.seconds, increment=tournament.increment),
            kind="tournament",
            tournament=tournament.code,
            no_show_forfeits=tournament.format == "knockout",
        )
        changes += [
            {"which": each.id, "room": room, "seat": seat, "playing": True, "round": round_}
            | {"opponents": [*each.opponents, pair[1 - seat].id]}
            for seat, each in enumerate(pair)
        ]
    if changes:
        store.change_entrants(connection, changes)
        store.change(connection, tournament.code)


def score(connection: Connection, game: FinishedRoomGame) -> None:
    """A listener, so that points and the game that earned them are stored together."""
    if game.tournament is None:
        return
    now, counts = uptime.play_time(connection), int(game.by != "aborted")
    changes = []
    for each in store.read_entrants(connection, game.tournament, entrants.c.room == game.code):
        has_lost = game.winner not in (None, each.seat)
        points = DRAW if game.winner is None else 0 if has_lost else WIN
        changes.append(
            {
                "which": each.id,
                "points": each.points + counts * points,
                "games": each.games + counts,
                "lead": each.lead + counts * (-1 if each.seat else 1),
                "playing": False,
                "free_since": now,
                "out": has_lost and each.seed is not None,
            }
        )
    if changes:
        store.change_entrants(connection, changes)


def abort(connection: Connection, games: Games, playing: Collection[Entrant]) -> None:
    games.apply(connection, [ChangeRequest(each.room, End()) for each in playing if each.room])


def change_seats(connection: Connection, games: Games, code: str, change: Rename | Keep) -> None:
    """In every room that an entrant has played in."""
    held = change.secret_hash
    is_theirs = (rooms.c.host_hash == held) | (rooms.c.guest_hash == held)
    theirs = connection.scalars(select(rooms.c.code).where(rooms.c.tournament == code, is_theirs))
    games.apply(connection, [ChangeRequest(room, change) for room in theirs.all()])
