import json
import math
from pathlib import Path

import pytest

from fourinarow import Board, GameOverError, Player, Solver, choose_move
from fourinarow.opponents.ladder import CHARACTERS, LEVELS
from tests.support.games import sensible_position, won_game
from tests.support.grid import Grid, cases, quiet_game

LOOKAHEAD = {"hop-easy": 2, "normal": 4, "hop-medium": 4, "hop-hard": 6, "expert": 8}
LOOKAHEAD |= {"heron": 8, "owl": 8}  # at the least
HORIZONS = {"heron": 12, "owl": 26}
RECORDED = [
    game
    for path in sorted(Path(__file__).parents[1].glob("fixtures/recorded-games*.json"))
    for game in json.loads(path.read_text())
]


def choices(moves, level, seeds=range(20)):
    return [choose_move(Board.parse(moves), level, seed) + 1 for seed in seeds]


@pytest.mark.parametrize("level", LOOKAHEAD)
def test_a_level_solves_every_tactic_within_its_horizon(level):
    for case in cases("tactics"):
        if case["lookahead"] <= LOOKAHEAD[level]:
            assert set(choices(case["moves"], level)) <= set(case["play_one_of"]), case


@pytest.mark.parametrize("level", ["hop-easy", "hop-medium", "hop-hard"])
@pytest.mark.integration
def test_hop_sees_no_further_than_its_horizon(level):
    def errs(seed):
        moves = sensible_position(seed, 28).moves
        values = Grid(moves).values(LOOKAHEAD[level] + 2)
        return values[choose_move(Board(moves), level, seed)] < max(values.values())

    assert any(map(errs, range(300)))


@pytest.mark.parametrize("level", LOOKAHEAD)
@pytest.mark.integration
def test_a_level_wins_soonest_and_loses_latest(level):
    depth = LOOKAHEAD[level]
    for seed in range(40):
        discs = {2: 10, 4: 14, 6: 26, 8: 30}[depth] + seed % 5
        moves = quiet_game(seed, discs) if seed % 2 else sensible_position(seed, discs).moves
        values = Grid(moves).values(depth)
        assert values[choose_move(Board(moves), level, seed)] == max(values.values()), moves


def best_and_chosen(solver, board, level, seed):
    """The scores of the best move and of the level's."""
    best, after = solver.score(board), board.play(choose_move(board, level, seed))
    return best, best if after.winner else -solver.score(after)


def discs_to_end(board, score):
    """With best play, counting the next. A draw has no end in sight."""
    if score == 0:
        return math.inf
    first_wins = (score > 0) == (board.turn is Player.FIRST)
    return 2 * (22 - abs(score)) - first_wins - len(board.moves)


@pytest.mark.parametrize("level", HORIZONS)
@pytest.mark.integration
def test_a_strong_level_errs_but_only_beyond_its_horizon(level):
    solver, errors = Solver(), 0
    for seed in range(150):
        board = sensible_position(seed, 8 + seed % 12)
        best, got = best_and_chosen(solver, board, level, seed)
        if got < best:
            errors += 1
            assert best <= 0 or discs_to_end(board, best) > HORIZONS[level], board
            assert got >= 0 or discs_to_end(board, got) > HORIZONS[level], board
    assert errors


@pytest.mark.parametrize("level", HORIZONS)
def test_a_strong_level_throws_nothing_away_in_the_opening(level):
    solver = Solver()
    for seed in range(80):
        board = Board(quiet_game(seed, seed % 8))
        best, got = best_and_chosen(solver, board, level, seed)
        assert best < 0 or got >= min(best, 1), board


def test_expert_opens_in_the_middle_columns_and_its_first_revision_did_not():
    assert set(choices("", "expert", range(200))) == {3, 4, 5}
    assert {choose_move(Board(), "expert", seed, 1) for seed in range(40)} - {2, 3, 4}


@pytest.mark.parametrize("moves", ["121212", "112233", "134344423537"])
def test_tadpole_often_misses_a_win_but_never_avoids_one(moves):
    (winning,) = Grid(Board.parse(moves).moves).winning_columns(0)
    assert 60 < choices(moves, "tadpole", range(1000)).count(winning + 1) < 500


def test_duckling_takes_most_wins_and_forgets_most_blocks():
    assert choices("121212", "duckling", range(400)).count(1) > 340
    assert 120 < choices("12121", "duckling", range(400)).count(1) < 220


def test_every_character_has_a_remark_for_every_mood():
    assert len({tuple(character.remarks) for character in CHARACTERS.values()}) == 1


def test_easy_overlooks_some_blocks_and_diagonals_most():
    upright = choices("12121", "easy", range(400)).count(1)
    diagonal = choices("13434442353", "easy", range(400)).count(2)
    assert 100 < diagonal < upright - 60
    assert upright < 390


@pytest.mark.parametrize("level", [*LOOKAHEAD, "easy", "tadpole", "duckling"])
def test_a_level_varies_with_the_seed(level):
    def opening(seed):
        board = Board()
        for _ in range(10 if level in HORIZONS else 6):  # sound openings are few
            board = board.play(choose_move(board, level, seed))
        return board

    assert len({opening(seed) for seed in range(40)}) > 10


@pytest.mark.parametrize("side", ["first", "second"])
def test_expert_can_be_beaten_from_either_side(side):
    assert won_game("expert", 1, side).winner is Player(side)


@pytest.mark.integration
def test_every_revision_still_plays_its_recorded_games():
    for game in RECORDED:
        board = Board()
        while not board.is_over:
            board = board.play(choose_move(board, game["level"], game["seed"], game["revision"]))
        assert board.notation == game["moves"], game


def test_every_revision_has_recorded_games():
    known = {(name, n + 1) for name, level in LEVELS.items() for n in range(len(level.strategies))}
    assert {(game["level"], game["revision"]) for game in RECORDED} == known


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("hard",), "no level 'hard'"),
        (("easy", -1), "seed must be from 0"),
        (("easy", 2**32), "seed must be from 0"),
        (("easy", 1, 0), "no revision 0"),
        (("easy", 1, 99), "no revision 99"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        choose_move(Board(), *arguments)


@pytest.mark.parametrize("level", LEVELS)
def test_a_finished_game_has_no_move(level):
    with pytest.raises(GameOverError):
        choose_move(Board.parse("1212121"), level)
