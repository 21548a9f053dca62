"""Pair one round. Nothing here reads a clock or the database.

Always, everybody is paired, nobody meets twice and nobody has two byes. Then, in this order: the
rounds that are left stay possible; first moves are balanced; the bye goes low; opponents are near
in points. The bye is one more player, whom each of the others can meet once.
"""

import heapq
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, combinations, islice
from random import Random
from typing import NamedTuple

BYE = -1
NEIGHBOURS = (
    20  # With an edge between every two of 200 players, a matching takes ten times as long.
)
ROUNDS_TRIED = 12  # of the best, for one after which the tournament can go on
MATCHINGS_A_SEARCH, MATCHINGS_A_STEP = 100, 4

# What a game costs, from the most that can be avoided to the least.
UNBALANCED, BYE_POINT, POINT_APART, BYE_NEWCOMER, SIDE = 10**12, 10**8, 1000, 200, 4

Edge = tuple[int, int]  # with the lower id first
Edges = frozenset[Edge]


class Contender(NamedTuple):
    id: int
    points: int = 0
    met: Collection[int] = ()  # with BYE, once they have had one
    sides: Sequence[int] = ()  # of each game: 1 if they began it, and otherwise -1


def _side_cost(player: Contender, side: int) -> int:
    lead, latest = sum(player.sides) + side, list(player.sides[-2:])
    faults = (abs(lead) > 2 and lead * side > 0) + (latest == [side, side])
    return UNBALANCED * faults + SIDE * lead**2 + (latest[-1:] == [side])


def _sides_cost(first: Contender, second: Contender) -> int:
    return _side_cost(first, 1) + _side_cost(second, -1)


def _cost(one: Contender, other: Contender) -> int:
    if one.id == BYE:  # Somebody who has only just come would like a game.
        return BYE_POINT * other.points + BYE_NEWCOMER * (not other.sides)
    sides = min(_sides_cost(one, other), _sides_cost(other, one))
    return POINT_APART * (one.points - other.points) ** 2 + sides


def _cheapest(costs: Mapping[Edge, int], count: int) -> Edges | None:
    """A round for all `count` players, if there is one."""
    import networkx  # Most workers never need it.

    graph, most = networkx.Graph(), max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((*edge, most - cost) for edge, cost in costs.items())
    found = networkx.max_weight_matching(graph, maxcardinality=True)
    return frozenset((min(each), max(each)) for each in found) if 2 * len(found) == count else None


def _cheapest_first(costs: Mapping[Edge, int], count: int) -> Iterator[Edges]:
    """Each round leads to those that do without one of its games."""
    waiting: list[tuple[int, list[Edge], Edges]] = []
    seen: set[Edges] = set()
    to_try: list[Edges] = [frozenset()]
    while True:
        for banned in to_try:
            found = _cheapest({edge: costs[edge] for edge in costs if edge not in banned}, count)
            if found and found not in seen:
                seen.add(found)
                heapq.heappush(waiting, (sum(costs[edge] for edge in found), sorted(found), banned))
        if not waiting:
            return
        _, games, banned = heapq.heappop(waiting)
        yield frozenset(games)
        to_try = [banned | {edge} for edge in games]


def _fewest_opponents(unmet: Edges, count: int) -> int:
    degrees = Counter(chain.from_iterable(unmet))
    return min(degrees.values()) if len(degrees) == count else 0


def _is_roomy(unmet: Edges, count: int, rounds: int) -> bool:
    """By Dirac's theorem there is a round for as long as each can still meet half the field."""
    return not rounds or 2 * (_fewest_opponents(unmet, count) - (rounds - 1)) >= count


def _schedule(unmet: Edges, count: int, rounds: int) -> list[Edges] | None:
    """The first of so many rounds, as far as the rest need no planning. None if none is found.

    Each step's choices follow from its graph alone. So once the first round of a schedule has been
    played, the same search is sure to find the rest again, and no schedule needs storing.
    """
    budget = iter(range(MATCHINGS_A_SEARCH))

    def search(unmet: Edges, rounds: int) -> list[Edges] | None:
        if _is_roomy(unmet, count, rounds):
            return []
        edges, tried = sorted(unmet), set()
        chance = Random(str(edges))
        for _ in islice(budget, MATCHINGS_A_STEP):
            if not (games := _cheapest({edge: chance.randrange(9) for edge in edges}, count)):
                break
            if games not in tried and (rest := search(unmet - games, rounds - 1)) is not None:
                return [games, *rest]
            tried.add(games)
        return None

    return search(unmet, rounds)


def _looking_ahead(costs: Mapping[Edge, int], count: int, rounds: int) -> Edges | None:
    """The cheapest round that is found to leave as many more as there can be."""
    unmet = frozenset(costs)
    for possible in range(min(rounds, _fewest_opponents(unmet, count)), 0, -1):
        if (planned := _schedule(unmet, count, possible)) is not None:
            for games in islice(_cheapest_first(costs, count), ROUNDS_TRIED):
                if not planned or _schedule(unmet - games, count, possible - 1) is not None:
                    return games
            return planned[0]
    return None


def _among_neighbours(costs: Mapping[Edge, int], order: Sequence[int]) -> Edges | None:
    """None unless it has its first moves balanced."""
    place = {each: at for at, each in enumerate(order)}
    near = {
        (one, other): cost
        for (one, other), cost in costs.items()
        if one == BYE or abs(place[one] - place[other]) <= NEIGHBOURS
    }
    games = _cheapest(near, len(order))
    return games if games and all(costs[edge] < UNBALANCED for edge in games) else None


def pair(field: Collection[Contender], rounds: int, seed: str) -> list[tuple[int, int]] | None:
    """The next of `rounds` more, by id: each game's first mover first, the leaders' games first,
    and last whoever meets BYE. None if these players cannot all be paired."""
    shuffled = Random(seed).sample(list(field), len(field))
    players = {each.id: each for each in sorted(shuffled, key=lambda each: -each.points)}
    if len(players) % 2:
        players[BYE] = Contender(BYE)
    order, count = list(players), len(players)
    edges = ((min(each), max(each)) for each in combinations(order, 2))
    costs = {(a, b): _cost(players[a], players[b]) for a, b in edges if a not in players[b].met}
    games = _among_neighbours(costs, order) if _is_roomy(frozenset(costs), count, rounds) else None
    if not (games := games or _looking_ahead(costs, count, rounds)):
        return None

    def seated(game: Edge) -> tuple[int, int]:
        one, other = (players[each] for each in sorted(game, key=order.index))
        swaps = other.id != BYE and _sides_cost(other, one) < _sides_cost(one, other)
        return (other.id, one.id) if swaps else (one.id, other.id)

    return sorted(map(seated, games), key=lambda game: (BYE in game, min(map(order.index, game))))
