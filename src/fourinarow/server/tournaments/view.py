"""A tournament as one caller sees it: their own part, joined to the snapshot that all share."""

from collections.abc import Mapping
from typing import Any, NotRequired

from pydantic_core import to_json
from typing_extensions import TypedDict

from ...content.boards import Opening
from ..games.room import TimeControl
from .snapshots import Glance, TournamentSnapshot
from .standings import BracketMatch, EntrantStanding, LiveBoard
from .store import Format, PlayedOn, TournamentState
from .swiss.shown import RoundPairing


class TournamentView(TypedDict):
    """`room` is the caller's game in play. Only a knockout has a `bracket`.

    A Swiss that has `all_have_met` ended early, since no further round could be paired.
    `silent_tables` are those of the `tables` that have not been heard from lately.
    `placed` counts the `players` who have taken part so far.
    Only the class's teachers are given its `class_code`.
    """

    code: str
    name: str
    format: Format
    state: TournamentState
    minutes: float | None
    clock: TimeControl | None
    rounds: int | None
    round: int
    all_have_met: bool
    played_on: PlayedOn
    has_class: bool
    class_code: str | None
    tables: list[int]
    silent_tables: list[int]
    your_table: int | None
    pairings: list[RoundPairing]
    size: str
    opening: Opening
    link: str
    caveat_code: str | None
    ends_in: int | None
    joining: bool
    players: int
    placed: int
    is_organiser: bool
    removed: bool
    room: str | None
    you: EntrantStanding | None
    standings: list[EntrantStanding]
    boards: NotRequired[list[LiveBoard]]
    bracket: NotRequired[list[list[BracketMatch]]]


def encoded_view(
    glance: Glance,
    snapshot: TournamentSnapshot,
    link: Mapping[str, str | None],
    top: int | None,
    boards: int,
    round_: int | None = None,
) -> bytes:
    """A TournamentView, as JSON. `link` has the fields that depend on the caller's address."""
    tournament, you = glance.tournament, snapshot.by_id.get(glance.entrant_id)
    ends_at = tournament.ends_at if tournament.state == "running" else None
    own: dict[str, Any] = {
        "code": tournament.code,
        "name": tournament.name,
        "format": tournament.format,
        "state": tournament.state,
        "minutes": tournament.minutes,
        "clock": tournament.clock,
        "rounds": tournament.rounds,
        "round": tournament.round,
        "all_have_met": tournament.all_have_met,
        "played_on": tournament.played_on,
        "has_class": tournament.class_id is not None,
        "class_code": glance.class_code if glance.is_organiser else None,
        "tables": sorted(snapshot.tables),
        "silent_tables": sorted(at for at, is_heard in snapshot.tables.items() if not is_heard),
        "your_table": glance.table,
        "size": tournament.size,
        "opening": tournament.opening,
        **link,
        "ends_in": None if ends_at is None else max(0, ends_at - snapshot.now),
        "joining": tournament.joining,
        "players": len(snapshot.standings),
        "placed": snapshot.placed,
        "is_organiser": glance.is_organiser,
        "removed": bool(glance.removed),
        "room": glance.own_room,
        "you": you
        and {
            **you,
            "playing": glance.playing,
            "paused": glance.paused,
            "paused_by": glance.paused_by,
        },
    }
    if boards:
        own["boards"] = snapshot.boards[:boards]
    standings = b",".join(snapshot.encoded_standings[:top])
    parts = [to_json(own)[:-1], b',"standings":[', standings, b"]"]
    parts += [b',"pairings":', snapshot.encoded_round(round_ or tournament.round)]
    if tournament.format == "knockout":
        parts += [b',"bracket":', snapshot.encoded_bracket]
    return b"".join([*parts, b"}"])
