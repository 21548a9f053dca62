from collections import Counter
from random import Random

import pytest

from fourinarow.server.tournaments.swiss.matching import BYE, Contender, pair


def rounds_of(count, rounds, seed, churn=0.0):
    """Yield each round's field and games, with random results, having checked the hard rules."""
    chance = Random(seed)
    everyone = {at: Contender(at, 0, set(), []) for at in range(1, count + 1)}
    here = set(everyone)
    for number in range(rounds):
        if number and churn:
            here ^= {at for at in everyone if chance.random() < churn}
            if chance.random() < 0.5:
                everyone[late] = Contender(late := len(everyone) + 1, 0, set(), [])
                here.add(late)
        field = {at: everyone[at] for at in sorted(here)}
        if len(field) < 2 or not (
            games := pair(field.values(), rounds - number, f"{seed} {number}")
        ):
            return
        seated = Counter(at for game in games for at in game)
        assert seated == Counter([*field, *[BYE] * (len(field) % 2)])
        for first, second in games:
            assert second not in field[first].met
            won = 2 if second == BYE else chance.choice((0, 0, 1, 2, 2))
            for at, other, side, points in ((first, second, 1, won), (second, first, -1, 2 - won)):
                if at != BYE:
                    _, before, met, sides, _ = field[at]
                    sides = sides if other == BYE else [*sides, side]
                    everyone[at] = Contender(at, before + points, met | {other}, sides)
        yield field, games, [everyone[at].sides for at in field]


def is_balanced(sides):
    return abs(sum(sides)) <= 2 and abs(sum(sides[-3:])) < 3


def check_a_steady_field(count, rounds, seed):
    played = list(rounds_of(count, rounds, seed))
    assert len(played) == min(rounds, count - 1 + count % 2)
    assert all(is_balanced(each) for *_, sides in played for each in sides)


def check_a_changing_field(count, rounds, seed):
    for field, games, sides in rounds_of(count, rounds, seed, churn=0.06):
        if len(field) < 4 * rounds:
            continue
        assert all(map(is_balanced, sides))
        if games[-1][1] == BYE:
            lowest = min(each.points for each in field.values() if BYE not in each.met)
            assert field[games.pop()[0]].points == lowest
        gaps = [abs(field[one].points - field[other].points) for one, other in games]
        assert sum(gaps) <= len(games)


@pytest.mark.parametrize("count", range(2, 11))
def test_a_small_field_plays_until_all_have_met_with_first_moves_balanced(count):
    for seed in range(3):
        check_a_steady_field(count, 5, seed)
    check_a_steady_field(count, 12, 0)


@pytest.mark.parametrize("count", [2, 3, 6, 13, 28, 61, 200])
def test_the_rules_hold_as_players_come_and_go(count):
    check_a_changing_field(count, 3 if count > 100 else 6, count)


@pytest.mark.slow
def test_the_rules_hold_for_fields_from_two_to_two_hundred():
    for count in [*range(2, 41), *range(47, 201, 17)]:
        check_a_changing_field(count, 5 if count > 40 else 7, count)
        if count <= 30:
            check_a_steady_field(count, 9, count)


def test_players_on_the_same_points_meet_and_a_newcomer_is_spared_the_bye():
    points = {1: 4, 2: 4, 3: 2, 4: 2, 5: 0, 6: 0}
    field = [Contender(at, each, (), (1, -1)) for at, each in points.items()] + [
        Contender(7, missed=2)
    ]
    for seed in "abcd":
        top, middle, bottom, bye = pair(field, 1, seed)
        assert (set(top), set(middle), 7 in bottom, bye[1]) == ({1, 2}, {3, 4}, True, BYE)
