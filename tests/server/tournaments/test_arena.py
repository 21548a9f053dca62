import random
from collections import Counter
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fourinarow.server.tournaments.arena import NEIGHBOURS, REMATCH_WAIT, pair
from fourinarow.server.tournaments.entrant import Entrant


def ids(pairs):
    return {frozenset(each.id for each in both) for both in pairs}


def play_rounds(count, rounds, seed):
    """Every game ends at once. Gives the players at the end, and who waited in each round."""
    dice, players, waited = random.Random(seed), {n: Entrant(n) for n in range(count)}, []
    for now in range(1, rounds + 1):
        pairs = pair(list(players.values()), now, others_are_coming=False)
        seated = [each.id for both in pairs for each in both]
        assert len(seated) == len(set(seated)) == count - count % 2
        waited += set(players) - set(seated)
        for both in pairs:
            score = dice.choice((0, 1, 2))
            for seat, each in enumerate(both):
                players[each.id] = each._replace(
                    points=each.points + (2 - score if seat else score),
                    games=each.games + 1,
                    lead=each.lead + 1 - 2 * seat,
                    opponents=[*each.opponents, both[1 - seat].id],
                    room=f"{now} {both[0].id}",
                    seat=seat,
                    free_since=now,
                )
    return list(players.values()), waited


@pytest.mark.integration
@given(st.integers(2, 41), st.integers(0, 999))
def test_nobody_waits_twice_running_and_first_moves_stay_balanced(count, seed):
    players, waited = play_rounds(count, 12, seed)
    assert all(one != other for one, other in pairwise(waited))
    assert max(Counter(waited).values(), default=0) <= -(-12 // count) + 1
    assert max(abs(each.lead) for each in players) <= 3


@given(st.integers(3, 6), st.integers(0, 999))
def test_in_a_small_group_everybody_meets_everybody(count, seed):
    players, _ = play_rounds(count, 3 * count, seed)
    assert all(other.id in one.opponents for one, other in combinations(players, 2))


def test_strangers_are_paired_with_their_neighbours_in_the_standings():
    players = [Entrant(n, points=10 * (n // 2)) for n in range(40)]
    assert ids(pair(players, 0, False)) == {frozenset((n, n + 1)) for n in range(0, 40, 2)}


def test_the_neighbour_met_least_is_chosen_but_not_someone_far_away():
    others = [Entrant(n, points=50 - n, free_since=1) for n in range(1, 20)]
    leader = Entrant(0, points=50, opponents=[*range(1, NEIGHBOURS + 1), 1, 2, 4])
    assert frozenset((0, 3)) in ids(pair([leader, *others], 1, False))


def test_two_who_have_just_met_wait_a_little_for_someone_else():
    both = [Entrant(n, room="A", seat=n, opponents=[1 - n]) for n in (0, 1)]
    assert pair(both, REMATCH_WAIT - 1, others_are_coming=True) == []
    assert len(pair(both, REMATCH_WAIT, others_are_coming=True)) == 1
    assert pair(both, 0, others_are_coming=False) == [(both[1], both[0])]


def test_the_last_two_are_split_up_if_they_have_just_met():
    fresh = [Entrant(n, points=9) for n in (2, 3)]
    met = [Entrant(n, room="A", seat=n, opponents=[1 - n], free_since=1) for n in (0, 1)]
    pairs = ids(pair(fresh + met, 1, True))
    assert len(pairs) == 2
    assert frozenset((0, 1)) not in pairs
