"""A tournament's games: each is a room of its own, in which seat 0 begins."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, select

from ..games import store as stored_rooms
from ..games import uptime
from ..games.actions import End, Keep
from ..games.changes import ChangeRequest, FinishedRoomGame, Games
from ..games.openings import first_game, game_after
from ..games.room import RoomGame, Seated
from ..games.seats import SEATS_AT_ONCE
from ..storage.tables import entrants, rooms
from . import store
from .entrant import DRAW, OPPONENTS_KEPT, WIN, Pair
from .store import StoredTournament

GAMES_AT_ONCE = 100  # Moves may be waiting for this transaction. The rest start at the next step.


def game_for(connection: Connection, tournament: StoredTournament, pair: Pair) -> RoomGame:
    one, other = pair
    last = one.room if tournament.format == "knockout" and one.has_just_met(other) else None
    if last and (drawn := stored_rooms.read(connection, [last]).get(last)):
        return game_after(drawn.game, 0)
    return first_game(0, tournament.size, tournament.opening)


def seat(
    connection: Connection,
    games: Games,
    tournament: StoredTournament,
    pair: Pair,
    round_: int,
    game: RoomGame,
    table_hash: str | None = None,
) -> str:
    """Make their room, and return its code."""
    first, second = (Seated(each.secret_hash, each.account_id, bot=each.bot) for each in pair)
    room = games.start_paired_game(
        connection,
        seats=(first, second),
        game=game,
        clock=tournament.clock,
        kind="tournament",
        tournament=tournament.code,
        no_show_forfeits=tournament.format != "arena",
        table_hash=table_hash,
    )
    changes = [
        {"which": each.id, "room": room, "seat": at, "playing": True, "round": round_}
        | {"opponents": [*each.opponents, pair[1 - at].id][-OPPONENTS_KEPT:]}
        for at, each in enumerate(pair)
    ]
    store.change_entrants(connection, changes)
    return room


def start(
    connection: Connection,
    games: Games,
    tournament: StoredTournament,
    due: Sequence[tuple[int, Pair]],
) -> None:
    """`due` has each game's round, and its players."""
    for round_, pair in due[:GAMES_AT_ONCE]:
        seat(connection, games, tournament, pair, round_, game_for(connection, tournament, pair))
    if due:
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
        moved, has_missed = each.moved or each.seat in game.movers, each.seat == game.no_show
        is_away = has_missed or each.seen_at <= now - store.PRESENT_FOR
        if has_missed and each.seed is None:
            store.set_paused(connection, each, "absence")
        changes.append(
            {
                "which": each.id,
                "points": each.points + counts * points,
                "games": each.games + counts,
                "draws": each.draws + counts * (game.winner is None),
                "lead": each.lead + counts * (-1 if each.seat else 1),
                "playing": False,
                "free_since": now,
                "out": has_lost and each.seed is not None,
                "moved": moved,
                "no_show": is_away and not moved and each.seed is not None,
            }
        )
    if changes:
        store.change_entrants(connection, changes)


def in_play(connection: Connection, code: str) -> list[str]:
    playing = select(entrants.c.room).where(entrants.c.tournament == code, entrants.c.playing)
    return list(connection.scalars(playing.distinct()))


def abort(connection: Connection, games: Games, codes: Collection[str]) -> None:
    games.apply(connection, [ChangeRequest(code, End()) for code in codes])


def keep_seats(connection: Connection, games: Games, code: str, keep: Keep) -> None:
    """In as many of an entrant's latest rooms as an account is told of."""
    is_theirs = (rooms.c.host_hash == keep.secret_hash) | (rooms.c.guest_hash == keep.secret_hash)
    theirs = select(rooms.c.code).where(rooms.c.tournament == code, is_theirs)
    latest = connection.scalars(theirs.order_by(rooms.c.changed_at.desc()).limit(SEATS_AT_ONCE))
    games.apply(connection, [ChangeRequest(room, keep) for room in latest.all()])
