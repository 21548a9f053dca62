from random import Random

from fourinarow.server.quick_games.rule import GONE_AFTER, Seeker, choose_opponent, choose_starter


def seeker(name, rating=1000, account=None, lead=0, since=0, asked_at=0):
    return Seeker(name, account, rating, lead, since, asked_at)


def test_the_nearest_rating_is_chosen_and_then_the_longest_wait():
    waiting = [seeker("far", 1090, since=-9), seeker("near", 980), seeker("old", 1020, since=-1)]
    assert choose_opponent(seeker("me"), waiting, 0).secret_hash == "old"


def test_the_reach_widens_with_the_wait():
    def is_paired(wait):
        return bool(choose_opponent(seeker("me"), [seeker("far", 1400, since=-wait)], 0))

    assert [is_paired(wait) for wait in (0, 9, 10, 60)] == [False, False, True, True]


def test_nobody_is_paired_with_themself_or_with_someone_who_has_gone():
    waiting = [seeker("me"), seeker("tablet", account=7), seeker("gone", asked_at=-GONE_AFTER - 1)]
    assert choose_opponent(seeker("me", account=7), waiting, 0) is None


def test_whoever_has_had_the_first_move_less_gets_it_and_chance_settles_a_tie():
    def starters(*leads):
        pair = tuple(seeker("", lead=lead) for lead in leads)
        return {choose_starter(pair, Random(seed)) for seed in range(20)}

    assert [starters(1, 0), starters(-2, -1), starters(3, 3)] == [{1}, {0}, {0, 1}]
