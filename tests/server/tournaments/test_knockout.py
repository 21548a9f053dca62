import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fourinarow.server.tournaments.entrant import Entrant
from fourinarow.server.tournaments.knockout import bracket_of, games_due
from fourinarow.server.tournaments.standings import standings_of


def play_out(count, seed, removals=0.0):
    """One game at a time, in any order. Gives the players, and how many games had a winner."""
    dice, players = random.Random(seed), {n: Entrant(n, seed=n) for n in range(count)}
    decided, drawn = 0, {}
    while due := games_due(bracket_of(players.values())):
        seated = [each.id for _, both in due for each in both]
        assert len(seated) == len(set(seated))
        assert not any(players[each].out or players[each].removed for each in seated)
        if dice.random() < removals:
            gone = dice.randrange(count)
            players[gone] = players[gone]._replace(removed=True)
            continue
        round_, both = dice.choice(due)
        key, loser = frozenset(each.id for each in both), dice.choice((0, 1, None))
        assert drawn.get(key) != both[0].id, "a replay swaps the first move"
        drawn[key], decided = both[0].id, decided + (loser is not None)
        for seat, each in enumerate(both):
            players[each.id] = each._replace(room=key, seat=seat, round=round_, out=seat == loser)
    return list(players.values()), decided


@given(st.integers(2, 40), st.integers(0, 999))
def test_a_bracket_ends_with_a_podium_after_one_loss_each(count, seed):
    players, decided = play_out(count, seed)
    bracket = bracket_of(players)
    assert (decided, len(bracket)) == (count - 1, math.ceil(math.log2(count)))
    table = standings_of(players, bracket, 0)
    assert [each["rank"] for each in table[:5]] == [1, 2, 3, 3, 5][:count]
    assert [each["id"] for each in table if not each["out"]] == [bracket[-1][0].winner.id]


@pytest.mark.integration
@given(st.integers(2, 1000))
def test_byes_are_in_the_first_round_and_never_meet(count):
    first, *later = bracket_of([Entrant(n, seed=n) for n in range(count)])
    assert sum(match.is_decided for match in first) == 2 * len(first) - count
    assert all(any(match.players) for match in first)
    assert not any(match.is_decided for matches in later for match in matches)


@given(st.integers(2, 20), st.integers(0, 999))
def test_a_bracket_ends_whoever_is_removed(count, seed):
    players, _ = play_out(count, seed, removals=0.4)
    assert bracket_of(players)[-1][0].is_decided
    assert sum(not (each.out or each.removed) for each in players) <= 1
