"""A knockout's bracket. It is never stored: it follows from the seeds and from who is out."""

from collections.abc import Collection
from typing import NamedTuple

from .entrant import Entrant, Pair, first_mover_first


class Match(NamedTuple):
    players: tuple[Entrant | None, Entrant | None]
    is_decided: bool
    winner: Entrant | None  # Nobody wins a match whose players have both been removed.


Bracket = list[list[Match]]


def seeds_in_order(count: int) -> list[int]:
    """Down the first round. Seeds from `count` up are byes, and no two of those meet."""
    order = [0, 1]
    while len(order) < count:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return order


def match_after(upper: Match, lower: Match, round_: int) -> Match:
    players = upper.winner, lower.winner
    if not (upper.is_decided and lower.is_decided):
        return Match(players, False, None)
    left = [each for each in players if each and not (each.out and each.round == round_)]
    if len(left) == 2:
        left = [each for each in left if not each.removed]
    return Match(players, len(left) < 2, left[0] if len(left) == 1 else None)


def bracket_of(entrants: Collection[Entrant]) -> Bracket:
    seeded = {each.seed: each for each in entrants if each.seed is not None}
    if not seeded:
        return []
    matches = [Match((None, None), True, seeded.get(at)) for at in seeds_in_order(len(seeded))]
    rounds: Bracket = []
    while len(matches) > 1:
        feeders = zip(matches[::2], matches[1::2], strict=True)
        matches = [match_after(upper, lower, len(rounds)) for upper, lower in feeders]
        rounds.append(matches)
    return rounds


def games_due(bracket: Bracket) -> list[tuple[int, Pair]]:
    """Each with its round. After a draw the first move changes sides."""
    due = []
    for round_, matches in enumerate(bracket):
        for (one, other), is_decided, _ in matches:
            if one and other and not (is_decided or one.playing or other.playing):
                swapped = (one, other) if one.seat else (other, one)
                is_replay = one.has_just_met(other)
                due.append((round_, swapped if is_replay else first_mover_first(one, other)))
    return due


def rounds_reached(bracket: Bracket) -> dict[int, int]:
    """By entrant. The champion has reached the round after the final."""
    return {
        match.winner.id: round_
        for round_, matches in enumerate(bracket, 1)
        for match in matches
        if match.winner
    }
