import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import nullcontext
from itertools import cycle, islice

import pytest

from fourinarow import Board, GameOverError, Solver, label_positions
from tests.support.grid import quiet_game

BOARDS = [Board(quiet_game(seed, 10 + seed % 20)) for seed in range(50)]
EXECUTORS = {
    "none": nullcontext,
    "threads": lambda: ThreadPoolExecutor(2),
    "processes": lambda: ProcessPoolExecutor(2, multiprocessing.get_context("spawn")),
}


@pytest.mark.parametrize(
    "kind", ["none", "threads", pytest.param("processes", marks=pytest.mark.integration)]
)
@pytest.mark.integration
def test_an_endless_stream_is_labelled_in_order(kind):
    with EXECUTORS[kind]() as executor:
        labels = label_positions(cycle(BOARDS), executor, chunk_size=3)
        found = list(islice(labels, len(BOARDS)))
        labels.close()
    assert found == list(zip(BOARDS, map(Solver().score, BOARDS), strict=True))


def test_what_came_before_a_failing_input_is_still_labelled():
    def boards():
        yield from BOARDS[:5]
        raise OSError("the disk has gone")

    found = []
    with ThreadPoolExecutor(2) as executor, pytest.raises(OSError, match="disk"):
        found.extend(label_positions(boards(), executor))
    assert len(found) == 5


def test_a_finished_game_raises_in_its_turn():
    found = []
    with ThreadPoolExecutor(1) as executor, pytest.raises(GameOverError):
        found.extend(label_positions([Board(), Board.parse("1212121")], executor))
    assert found == [(Board(), 1)]
