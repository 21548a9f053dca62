import gzip
import random
from statistics import median

import pytest

from fourinarow import Board, Solver
from fourinarow.coach.puzzles import IDEAS, puzzle_parts, puzzles_of
from fourinarow.coach.words.puzzles import PHRASES
from fourinarow.engine.puzzles import puzzle_at
from fourinarow.kernel.coach import training
from fourinarow.opponents.ladder import LEVELS, POND
from fourinarow.solver import shared_searcher
from tests.support.grid import Grid, quiet_game
from tests.support.puzzle_cards import check_puzzles, listed, mistakes_of, positions_of
from tests.support.puzzles import Prover, prove
from tools.puzzles.ideas import solution_of
from tools.puzzles.rating import rating_of


@pytest.fixture(scope="module")
def solver():
    return Solver()


def check(idea, puzzle, solver):
    board, (_, posed) = Board.parse(puzzle.moves), listed(idea, puzzle)
    answers, scores = prove(idea, puzzle, solver), solver.scores(board)
    assert all(scores[column] >= 0 for column in answers), puzzle
    cards = {column: posed.try_card(shared_searcher(), column) for column in board.legal_moves}
    accepted = [column for column, card in cards.items() if not card.is_slip]
    assert accepted == answers, puzzle
    solution = solution_of(board, {idea})
    assert solution == (idea, puzzle.length, answers), puzzle
    assert rating_of(board, solution) == puzzle.rating, puzzle


@pytest.mark.parametrize("idea", IDEAS)
def test_a_sample_of_each_idea_is_proved_on_a_plain_grid(idea, solver):
    for puzzle in random.Random(1).sample(puzzles_of(idea), 3):
        check(idea, puzzle, solver)


@pytest.mark.slow
@pytest.mark.parametrize("idea", IDEAS)
def test_every_puzzle_is_proved_on_a_plain_grid(idea, solver):
    for puzzle in puzzles_of(idea):
        check(idea, puzzle, solver)


def test_all_that_a_puzzle_can_say_is_shown_and_holds_on_a_plain_grid(solver):
    dice = random.Random(2)
    chosen = [listed(idea, each) for idea in IDEAS for each in dice.sample(puzzles_of(idea), 3)]
    for game in (Board(quiet_game(seed, 40)) for seed in range(4)):
        chosen += [*positions_of(game, 30), *mistakes_of(Board(game.moves[:20]))]
    seen = check_puzzles(chosen, solver)
    assert [voices.named for phrase, voices in PHRASES.items() if not seen[phrase]] == []


def test_a_position_with_one_column_left_is_no_save():
    boards = (Board(quiet_game(seed, 41)) for seed in range(5))
    posed = [puzzle_at(shared_searcher(), board.key) for board in boards]
    assert None in posed
    assert all(each.goal == "win" for each in posed if each)


def test_a_first_rating_rises_with_the_opponent_that_suits_the_player():
    starts = [training.first_rating(LEVELS[level].rating) for level in POND]
    assert starts == sorted(set(starts))
    assert (starts[0], starts[-1]) == (training.FIRST_RATING, training.HIGHEST_START)


@pytest.mark.parametrize(
    ("idea", "label"),
    [("double", "stacked"), ("forcing", "quiet"), ("under", "block"), ("odd", "even")],
)
def test_the_proof_refuses_a_wrong_label(idea, label, solver):
    with pytest.raises(AssertionError):
        prove(label, puzzles_of(idea)[0], solver)


def test_there_are_enough_puzzles_of_each_idea_and_no_mirror_images():
    boards = [Board.parse(puzzle.moves) for idea in IDEAS for puzzle in puzzles_of(idea)]
    keys = {min(each.key, Board(6 - column for column in each.moves).key) for each in boards}
    assert len(keys) == len(boards) >= 2000
    assert min(len(puzzles_of(idea)) for idea in IDEAS) >= 100


def test_the_parts_are_small():
    sizes = [len(gzip.compress(part)) for part in puzzle_parts().values()]
    assert max(sizes) < 5_000
    assert sum(sizes) < 30_000


def test_deeper_ideas_are_rated_higher():
    ratings = [median(p.rating for p in puzzles_of(idea)) for idea in ("four", "double", "forcing")]
    assert ratings == sorted(set(ratings))


@pytest.mark.parametrize("strength", [400, 900, 1600])
def test_a_rating_settles_near_the_players_strength(strength):
    dice, rating, history = random.Random(strength), training.FIRST_RATING, []
    ratings = [puzzle.rating for idea in IDEAS for puzzle in puzzles_of(idea)]
    for tries in range(120):
        puzzle = min(
            dice.sample(ratings, 200),
            key=lambda each: training.misfit(rating, each, each, dice.getrandbits(32)),
        )
        clean = dice.random() < 1 / (1 + 10 ** ((puzzle - strength) / 400))
        before, rating = rating, training.rating_after(rating, tries, puzzle, clean)
        assert rating > before if clean else rating < before or rating == training.LOWEST_RATING
        history.append(rating)
    assert abs(median(history[40:]) - strength) < 150


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_learnt():
    schedule, day, waits = 0, 20_000, []
    for clean in (True, True, False, True, True, True):
        schedule = training.schedule_after(schedule, day, clean)
        assert training.schedule_after(schedule, day, True) == schedule
        waits.append(training.due_day(schedule) - day)
        day += waits[-1]
    assert waits == [1, 3, 1, 1, 3, 7]
    assert training.due_day(training.schedule_after(schedule, day, True)) == training.NEVER


def test_a_slip_is_a_missed_four_or_a_missed_block_that_would_have_helped():
    seen = set()
    for seed in range(200):
        board = Board(quiet_game(seed, 6 + seed % 25))
        grid = Grid(board.moves)
        wins, threats = grid.winning_columns(grid.turn), grid.winning_columns(1 - grid.turn)
        blocks = Prover(board.notation).savers(1) if threats and not wins else []
        for column in board.legal_moves:
            slip = training.slip_in(board.key, column)
            assert (slip == training.MISSED_WIN) == bool(wins and column not in wins)
            assert (slip == training.MISSED_BLOCK) == bool(blocks and column not in blocks)
            seen.add(slip)
    assert len(seen) == 3
