"""A round, as a viewer sees it."""

from collections.abc import Mapping
from typing import Literal

from typing_extensions import TypedDict

from ..entrant import Entrant
from ..store import PlayedOn
from .store import Pairing, PairingResult

PairingState = Literal["queued", "called", "playing", "done"]


class RoundPairing(TypedDict):
    """The first player begins, and a bye has no second. The nickname of one who has gone is empty.

    A `forfeit` was decided by who was away.
    """

    id: int
    players: list[int | None]
    nicknames: list[str | None]
    table: int | None
    state: PairingState
    result: PairingResult | None
    by_hand: bool
    forfeit: bool


def _state(pairing: Pairing, played_on: PlayedOn) -> PairingState:
    if pairing.result:
        return "done"
    if pairing.room or played_on == "boards":
        return "playing"
    return "called" if pairing.table else "queued"


def shown_pairing(
    pairing: Pairing, played_on: PlayedOn, everyone: Mapping[int, Entrant]
) -> RoundPairing:
    players = [pairing.first, pairing.second]
    found = [everyone.get(each or 0) for each in players]
    return {
        "id": pairing.id,
        "players": players,
        "nicknames": [each and ("" if each.removed else each.nickname) for each in found],
        "table": pairing.table,
        "state": _state(pairing, played_on),
        "result": pairing.result,
        "by_hand": pairing.by_hand,
        "forfeit": pairing.forfeit,
    }
