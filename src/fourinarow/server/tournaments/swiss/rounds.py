"""What the organiser of a Swiss does: start a round, and enter a result.

A round is paired with no lock held, since that can take a second. Whatever changes meanwhile, the
pairs stay lawful: a newcomer waits for the next round, and somebody who leaves forfeits.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

from sqlalchemy import Connection, insert

from ...games.changes import Games
from ...refusal import Refusal
from ...settings import Settings
from ...storage.round_tables import pairings
from .. import store
from ..store import StoredTournament
from . import matching, play
from .matching import BYE, Contender
from .store import POINTS, HandResult, Pairing, change_pairing, is_open, read_pairings, scored


class Field(NamedTuple):
    contenders: list[Contender]
    rounds_left: int
    seed: str

    def paired(self) -> list[tuple[int, int]] | None:
        return matching.pair(*self)


def _is_due(connection: Connection, tournament: StoredTournament, number: int) -> bool:
    """False for a round that has been started already."""
    if tournament.rounds is None:
        raise Refusal(409, "wrong_kind_of_tournament")
    if number <= tournament.round:
        return False
    if tournament.state == "finished":
        raise Refusal(409, "tournament_over")
    if number != tournament.round + 1 or number > tournament.rounds:
        raise Refusal(409, "not_the_next_round")
    if read_pairings(connection, tournament.code, is_open):
        raise Refusal(409, "round_not_over")
    return True


def field_for(connection: Connection, code: str, number: int) -> Field | None:
    tournament = store.read(connection, code)
    if not _is_due(connection, tournament, number):
        return None
    paired = read_pairings(connection, code)
    met: dict[int, set[int]] = defaultdict(set)
    sides: dict[int, list[int]] = defaultdict(list)
    for each in paired:
        met[each.first].add(BYE if each.second is None else each.second)
        if each.second is not None:
            met[each.second].add(each.first)
            sides[each.first].append(1)
            sides[each.second].append(-1)
    games = (each for each in paired if each.result in POINTS and not each.forfeit)
    played = Counter(player for each in games for player in each.players)
    contenders = [
        Contender(each.id, each.points, met[each.id], sides[each.id], number - 1 - played[each.id])
        for each in scored(store.read_entrants(connection, code), paired)
        if not each.has_left
    ]
    if len(contenders) < 2:
        raise Refusal(409, "too_few_players")
    return Field(contenders, (tournament.rounds or 0) - tournament.round, f"{code} {number}")


def start(
    connection: Connection,
    tournament: StoredTournament,
    number: int,
    pairs: list[tuple[int, int]] | None,
    settings: Settings,
) -> None:
    """With no `pairs`, the tournament ends early."""
    code = tournament.code
    if not _is_due(connection, tournament, number):
        return
    if pairs is None:
        store.finish(connection, code, all_have_met=True)
        return
    rows = []
    for board, (first, second) in enumerate(pairs, 1):
        table = board if tournament.played_on == "boards" else None
        game, bye = Pairing(number, first, second, table=table), Pairing(number, first, None, "bye")
        rows.append((bye if second == BYE else game)._asdict() | {"tournament": code})
        del rows[-1]["id"]
    connection.execute(insert(pairings), rows)
    expires_at = store.expiry(settings, tournament.class_id)
    store.change(connection, code, state="running", round=number, expires_at=expires_at)


def enter_result(
    connection: Connection,
    tournament: StoredTournament,
    games: Games,
    pairing_id: int,
    result: HandResult | None,
) -> None:
    """None takes a result back, so that the game is still to be played."""
    play.lock_games(connection, tournament.code)
    is_game = (pairings.c.id == pairing_id) & pairings.c.second.is_not(None)
    if not (found := read_pairings(connection, tournament.code, is_game)):
        raise Refusal(404, "pairing_not_found")
    [pairing] = found
    if result == pairing.result and not pairing.forfeit:
        return
    if result:
        pairing = play.stop(connection, games, pairing)
        change_pairing(connection, pairing, result=result, by_hand=True, forfeit=False)
    elif tournament.state == "running" and pairing.round == tournament.round:
        play.reopen(connection, tournament, play.stop(connection, games, pairing))
    else:
        raise Refusal(409, "round_over")
    store.change(connection, tournament.code)
