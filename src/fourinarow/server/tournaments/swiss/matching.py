"""Pair one round. Nothing here reads a clock or the database.

Always, everybody is paired, nobody meets twice and nobody has two byes. Then, in this order: the
rounds that are left stay possible; first moves are balanced; the bye spares those who have missed
a game, and goes low; opponents are near in points. The bye is one more player, whom each of the
others can meet once.
"""

import heapq
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, combinations, islice
from random import Random
from typing import NamedTuple

BYE = -1
# Above and below: the first is nearly always enough. With every edge, 200 take ten times as long.
NEIGHBOURS = (14, 28)
ROUNDS_TRIED = 12  # of the best, for one after which the tournament can go on
MATCHINGS_A_SEARCH, MATCHINGS_A_STEP = 100, 4
ROUNDS_BALANCED, SIDES_A_SEARCH = 4, 2000

# What a game costs, from the most that can be avoided to the least.
UNBALANCED, BYE_AFTER_MISSING, BYE_POINT, POINT_APART, SIDE = 10**12, 10**10, 10**8, 1000, 4

Edge = tuple[int, int]  # with the lower id first
Edges = frozenset[Edge]
Seating = tuple[int, int]  # with whoever begins first


class Contender(NamedTuple):
    id: int
    points: int = 0
    met: Collection[int] = ()  # with BYE, once they have had one
    sides: Sequence[int] = ()  # of each game: 1 if they began it, and otherwise -1
    missed: int = 0  # rounds in which they played no game


Players = Mapping[int, Contender]  # by id, with the leaders first


def _side_cost(player: Contender, side: int) -> int:
    lead, latest = sum(player.sides) + side, list(player.sides[-2:])
    faults = (abs(lead) > 2 and lead * side > 0) + (latest == [side, side])
    return UNBALANCED * faults + SIDE * lead**2 + (latest[-1:] == [side])


def _sides_cost(first: Contender, second: Contender) -> int:
    return _side_cost(first, 1) + _side_cost(second, -1)


def _cost(one: Contender, other: Contender) -> int:
    if one.id == BYE:
        return BYE_AFTER_MISSING * other.missed + BYE_POINT * other.points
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
    """So many rounds, or as few as need planning. None if none is found.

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


def _either_way(players: Players, edge: Edge) -> list[Seating]:
    """The better first. The bye has no side."""
    if BYE in edge:
        return [edge[::-1]]
    return sorted([edge, edge[::-1]], key=lambda way: _sides_cost(*(players[at] for at in way)))


def _balanced(players: Players, schedule: Sequence[Edges]) -> list[Seating] | None:
    """The first round, with sides that let the next few be balanced too."""
    games = [edge for each in schedule[:ROUNDS_BALANCED] for edge in sorted(each)]
    budget = iter(range(SIDES_A_SEARCH))

    def search(players: Players, at: int) -> list[Seating] | None:
        if at == len(games):
            return []
        for way, _ in zip(_either_way(players, games[at]), budget, strict=False):
            one, other = (players[each] for each in way)
            after = dict(players)
            if other.id != BYE:
                if _sides_cost(one, other) >= UNBALANCED:
                    break
                after[one.id] = one._replace(sides=[*one.sides, 1])
                after[other.id] = other._replace(sides=[*other.sides, -1])
            if (rest := search(after, at + 1)) is not None:
                return [way, *rest]
        return None

    found = search(players, 0)
    return found and found[: len(schedule[0])]


def _costs(players: Players, edges: Iterable[Edge]) -> dict[Edge, int]:
    return {(one, other): _cost(players[one], players[other]) for one, other in edges}


def _looking_ahead(players: Players, unmet: Edges, rounds: int) -> list[Seating] | None:
    """The cheapest round that is found to leave as many more as there can be."""
    count, costs = len(players), _costs(players, sorted(unmet))
    for possible in range(min(rounds, _fewest_opponents(unmet, count)), 0, -1):
        if (planned := _schedule(unmet, count, possible)) is None:
            continue
        lawful = []
        tried = islice(_cheapest_first(costs, count), ROUNDS_TRIED if planned else 1)
        for games in chain(tried, planned[:1]):
            if (rest := _schedule(unmet - games, count, possible - 1)) is not None:
                if seated := _balanced(players, [games, *rest]):
                    return seated
                lawful.append(games)
        return [_either_way(players, edge)[0] for edge in lawful[0]]
    return None


def _among_neighbours(players: Players, unmet: Edges) -> list[Seating] | None:
    """None unless its first moves are balanced."""
    place = {each: at for at, each in enumerate(players)}
    for reach in NEIGHBOURS:
        near = (
            edge
            for edge in _edges(players)
            if edge in unmet and (BYE in edge or abs(place[edge[0]] - place[edge[1]]) <= reach)
        )
        games = _cheapest(_costs(players, near), len(players))
        if games and (seated := _balanced(players, [games])):
            return seated
    return None


def _edges(players: Players) -> Iterator[Edge]:
    return ((min(each), max(each)) for each in combinations(players, 2))


def pair(field: Collection[Contender], rounds: int, seed: str) -> list[Seating] | None:
    """The next of `rounds` more: the leaders' games first, and last whoever meets BYE.

    None if these players cannot all be paired.
    """
    shuffled = Random(seed).sample(list(field), len(field))
    players = {each.id: each for each in sorted(shuffled, key=lambda each: -each.points)}
    if len(players) % 2:
        players[BYE] = Contender(BYE)
    unmet = frozenset((a, b) for a, b in _edges(players) if a not in players[b].met)
    games = _among_neighbours(players, unmet) if _is_roomy(unmet, len(players), rounds) else None
    games, order = games or _looking_ahead(players, unmet, rounds), list(players)
    return games and sorted(games, key=lambda game: (BYE in game, min(map(order.index, game))))
