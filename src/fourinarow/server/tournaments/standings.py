"""How a tournament stands, as anybody with its code may see it."""

from collections.abc import Collection

from typing_extensions import TypedDict

from .entrant import Entrant, PausedBy
from .knockout import Bracket, Match, rounds_reached
from .store import PRESENT_FOR


class EntrantStanding(TypedDict):
    """Players who are level share a rank. The nickname is empty if its account was deleted.

    Only a Swiss has a `tiebreak`, which is the sum of the opponents' points.
    """

    id: int
    rank: int
    nickname: str
    bot: bool
    guest: bool
    points: int
    tiebreak: int
    games: int
    paused: bool
    paused_by: PausedBy | None
    playing: bool
    out: bool
    no_show: bool
    present: bool


class BracketMatch(TypedDict):
    """A player is null while unknown, opposite a bye, and once removed."""

    players: list[int | None]
    nicknames: list[str | None]
    bots: list[bool]
    guests: list[bool]
    winner: int | None
    bye: bool
    playing: bool


class LiveBoard(TypedDict):
    """The first nickname is of the player who holds the first side."""

    room: str
    nicknames: list[str]
    bots: list[bool]
    guests: list[bool]
    moves: str


def _is_guest(entrant: Entrant, own_names: Collection[int]) -> bool:
    """See nicknames.py."""
    return bool(entrant.nickname) and entrant.id not in own_names


def standings_of(
    entrants: Collection[Entrant], bracket: Bracket, now: int, own_names: Collection[int] = ()
) -> list[EntrantStanding]:
    """A knockout is ranked by how far each player has come, and others by points.

    Byes and forfeits can carry somebody who is not there a long way, so they come last.
    """
    reached = rounds_reached(bracket)

    def merit(entrant: Entrant) -> tuple[int, int]:
        if entrant.no_show:
            return -1, 0
        if bracket:
            return reached.get(entrant.id, 0), not entrant.out
        return entrant.points, entrant.tiebreak

    ordered = sorted((each for each in entrants if not each.removed), key=merit, reverse=True)
    ranks: dict[tuple[int, int], int] = {}
    return [
        {
            "id": each.id,
            "rank": ranks.setdefault(merit(each), place),
            "nickname": each.nickname,
            "bot": each.bot,
            "guest": _is_guest(each, own_names),
            "points": each.points,
            "tiebreak": each.tiebreak,
            "games": each.games,
            "paused": each.paused,
            "paused_by": each.paused_by,
            "playing": each.playing,
            "out": each.out,
            "no_show": each.no_show,
            "present": each.seen_at > now - PRESENT_FOR,
        }
        for place, each in enumerate(ordered, 1)
    ]


def shown_match(match: Match, own_names: Collection[int]) -> BracketMatch:
    shown = [None if each is None or each.removed else each for each in match.players]
    return {
        "players": [each.id if each else None for each in shown],
        "nicknames": [each.nickname if each else None for each in shown],
        "bots": [bool(each and each.bot) for each in shown],
        "guests": [bool(each and _is_guest(each, own_names)) for each in shown],
        "winner": match.winner.id if match.winner and not match.winner.removed else None,
        "bye": match.is_decided and None in shown,
        "playing": not match.is_decided and all(each and each.playing for each in shown),
    }
