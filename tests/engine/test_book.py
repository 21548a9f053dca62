import gzip
from itertools import islice
from pathlib import Path

import pytest

from fourinarow import Board, Solver
from fourinarow.engine.book import BOOK_FILE, BookError, read_book
from fourinarow.labelling import label_positions
from tests.support.grid import quiet_game
from tools.book import build, solving, source

PACKED = Path(BOOK_FILE).read_bytes()


def test_the_book_is_under_four_megabytes():
    assert len(PACKED) < 4_000_000


def test_positions_up_to_twelve_discs_need_no_search():
    solver = Solver()
    for seed in range(1300):
        solver.score(Board(quiet_game(seed, seed % 13)))
    assert solver.nodes == 0


@pytest.mark.integration
def test_entries_agree_with_the_search():
    boards = [*islice(solving.random_entries(1), 40), *(Board(quiet_game(n, 10)) for n in range(9))]
    assert solving.disagreements(label_positions(boards, book=False)) == []


@pytest.mark.parametrize(
    "damaged",
    [PACKED[:-3], PACKED[:9999] + b"?" + PACKED[10_000:], gzip.compress(b"other"), b""],
    ids=["cut off", "altered", "another file", "empty"],
)
def test_a_damaged_book_is_refused(damaged, tmp_path):
    (tmp_path / "book").write_bytes(damaged)
    with pytest.raises(BookError, match="damaged"):
        read_book(tmp_path / "book")


def test_solving_a_slice_resumes_after_a_cut_off_line(tmp_path):
    file = tmp_path / "scores"
    solving.solve_into(file, solving.deepest_layer(), 6, None)
    whole = file.read_text()
    file.write_text(whole[:40])
    solving.solve_into(file, solving.deepest_layer(), 6, None)
    assert file.read_text() == whole
    assert solving.disagreements(solving.read_scores(file)) == []


@pytest.mark.slow
@pytest.mark.thorough
def test_the_tool_rebuilds_the_same_contents():
    assert build.build(source.scored_positions()).bytes == gzip.decompress(PACKED)
