import pytest

from fourinarow import Board
from fourinarow.kernel.rules.bitboard import mover_in, occupied_in, playable_cells, threats
from fourinarow.kernel.solver.follow_up import NO_GUARANTEE, follow_up_score
from tests.support.games import sensible_position
from tests.support.grid import minimax


@pytest.mark.slow
def test_following_up_never_promises_more_than_minimax_gives():
    promises = set()
    for seed in range(150):
        game = sensible_position(seed, 36)
        for board in (Board(game.moves[:discs]) for discs in range(30, 37)):
            occupied = occupied_in(board.key)
            follower = mover_in(board.key) ^ occupied
            theirs = threats(follower, occupied)
            promised = follow_up_score(follower, occupied, theirs)
            can_win = threats(follower ^ occupied, occupied) & playable_cells(occupied)
            if promised != NO_GUARANTEE and not can_win:
                assert promised <= -max(minimax(board.moves).values()), board
                promises.add((board.turn, min(promised, 2)))
    assert len(promises) == 6
