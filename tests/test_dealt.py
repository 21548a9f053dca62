import pytest

from fourinarow import Board, Solver
from fourinarow.content.boards import DEALT_SIZES
from fourinarow.dealt import dealt_openings
from fourinarow.kernel.sizes import CLASSIC, SIZES
from tests.support.tactics import Position

each_size = pytest.mark.parametrize("size", [SIZES[name] for name in DEALT_SIZES], ids=str)


def columns_of(opening):
    return [int(digit) - 1 for digit in opening]


def test_only_the_sizes_that_offer_dealing_have_openings():
    assert {name for name, size in SIZES.items() if dealt_openings(size)} == set(DEALT_SIZES)
    assert len(dealt_openings(CLASSIC)) >= 200


@each_size
def test_no_opening_is_another_or_its_mirror_image(size):
    seen = set()
    for moves in map(columns_of, dealt_openings(size)):
        images = moves, [size.columns - 1 - column for column in moves]
        positions = {frozenset(Position(image, size).cells.items()) for image in images}
        assert not positions & seen, moves
        seen |= positions


@each_size
def test_the_first_player_is_to_move_and_neither_has_a_threat_to_answer(size):
    for opening in dealt_openings(size):
        grid = Position(columns_of(opening), size)
        assert len(opening) in (4, 6, 8)
        assert not grid.winning_cells(), opening
        assert not grid.can_win(0, threats=3), opening
        assert not grid.can_win(1, threats=3), opening


@each_size
def test_every_opening_is_a_draw(size):
    solver = Solver()
    for opening in dealt_openings(size):
        assert solver.outcome(Board.parse(opening, size=size)) == 0, opening
