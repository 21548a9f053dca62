"""Pair the free players of an arena."""

from bisect import bisect_left
from collections.abc import Collection

from .entrant import Entrant, Pair, first_mover_first

NEIGHBOURS = 4  # How many free players count as near, above and again below.
REMATCH_WAIT = 10_000  # ms


def standing(entrant: Entrant) -> tuple[int, int]:
    return -entrant.points, entrant.id


def best_opponent(player: Entrant, near: Collection[Entrant]) -> Entrant:
    def drawbacks(other: Entrant) -> tuple[int, ...]:
        return (
            player.opponents.count(other.id),
            player.has_just_met(other),
            player.lead * other.lead > 0,  # Both are owed the same side.
            abs(player.points - other.points),
        )

    return min(near, key=drawbacks)


def pair(free: Collection[Entrant], now: int, others_are_coming: bool) -> list[Pair]:
    """Whoever has waited longest chooses first, from their neighbours in the standings.

    Of an odd number the last to come free waits, so nobody waits twice running. Two who have just
    met wait a little for anyone who is still playing: otherwise they would come free together,
    and meet again, for ever.
    """
    queue = sorted(free, key=lambda each: (each.free_since, each.games, each.id))
    waiting = queue.pop() if len(queue) % 2 else None
    unpaired = sorted(queue, key=standing)
    pairs: list[Pair] = []
    for player in queue:
        at = bisect_left(unpaired, standing(player), key=standing)
        if unpaired[at : at + 1] != [player]:
            continue
        del unpaired[at]
        opponent = best_opponent(player, unpaired[max(0, at - NEIGHBOURS) : at + NEIGHBOURS])
        unpaired.remove(opponent)
        pairs.append((player, opponent))
    if pairs and pairs[-1][0].has_just_met(pairs[-1][1]):
        one, other = pairs.pop()
        if waiting:
            pairs.append((one, waiting))
        elif pairs:
            third, fourth = pairs.pop(nearest(pairs, one))
            pairs += [(one, third), (other, fourth)]
        elif not others_are_coming or now - one.free_since >= REMATCH_WAIT:
            pairs.append((one, other))
    return [first_mover_first(*each) for each in pairs]


def nearest(pairs: list[Pair], player: Entrant) -> int:
    return min(range(len(pairs)), key=lambda at: abs(pairs[at][0].points - player.points))
