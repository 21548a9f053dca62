import csv
import json
import signal
import subprocess
import sys
import time

import numpy as np
import pytest

from fourinarow import Board, Solver
from tests.support.commands import complaint, in_process

pytestmark = pytest.mark.integration
LATE = ("--min-discs", 22)  # quick to solve, and with full columns


def make(path, *words):
    run = in_process("dataset", "--out", path, *words)
    assert (run.returncode, run.stderr) == (0, "")
    return path


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sets")
    kinds = ("npz", "csv", "jsonl")
    return {kind: make(folder / f"a.{kind}", 150, "--mirror", "--jobs", 2, *LATE) for kind in kinds}


def test_every_row_has_the_solvers_labels_and_the_movers_planes(files):
    data, solver = dict(np.load(files["npz"])), Solver()
    assert list(data) == ["moves", "split", "value", "score", "scores", "best", "planes"]
    assert (data["scores"] == -100).any()
    for at, moves in enumerate(data["moves"]):
        board = Board.parse(moves)
        scores, grid, mover = solver.scores(board), board.to_numpy(), 1 + len(moves) % 2
        assert list(data["scores"][at]) == [scores.get(column, -100) for column in range(7)]
        assert (data["score"][at], data["value"][at]) == (
            solver.score(board),
            solver.outcome(board),
        )
        assert list(data["best"][at]) == [scores.get(c) == solver.score(board) for c in range(7)]
        assert (data["planes"][at] == np.dstack([grid == mover, grid == 3 - mover])).all()


def test_the_three_formats_hold_the_same_rows(files):
    data = dict(np.load(files["npz"]))
    records = [json.loads(line) for line in files["jsonl"].read_text().splitlines()]
    header, *rows = csv.reader(files["csv"].read_text().splitlines())
    assert header[:5] == ["moves", "split", "value", "score", "score_a"]
    assert header[17:21] + header[-1:] == ["best_g", "mover_a6", "other_a6", "mover_b6", "other_g1"]
    assert len(records) == len(rows) == 300
    for at, (record, row) in enumerate(zip(records, rows, strict=True)):
        expected = {name: column[at].tolist() for name, column in data.items()}
        expected["scores"] = [None if each == -100 else each for each in expected["scores"]]
        assert record == expected
        cells = np.concatenate([np.ravel(np.array(each, object)) for each in record.values()])
        assert row == ["" if cell is None else str(cell) for cell in cells]


@pytest.mark.parametrize("kind", ["csv", "jsonl"])
def test_solve_reads_a_data_set_and_agrees_with_it(files, kind):
    data, run = np.load(files["npz"]), in_process("solve", files[kind])
    pairs = zip(data["moves"], data["score"], strict=True)
    assert run.stdout.splitlines() == [f"{moves} {score}" for moves, score in pairs]
    assert run.returncode == 0


@pytest.mark.parametrize(("size", "fewest"), [("4x5", 1), ("9x8", 36)])
def test_every_format_follows_the_size_and_begins_where_solving_is_quick(tmp_path, size, fewest):
    npz, table, lines = (
        make(tmp_path / f"a.{kind}", 6, "--size", size, "--mirror", "--jobs", 1)
        for kind in ("npz", "csv", "jsonl")
    )
    data, solver = dict(np.load(npz)), Solver()
    rows = list(csv.DictReader(table.read_text().splitlines()))
    records = [json.loads(line) for line in lines.read_text().splitlines()]
    assert len(records) > 6
    for at, (record, row) in enumerate(zip(records, rows, strict=True)):
        board = Board.parse(record["moves"], size=size)
        (columns, height), scores = board.size, solver.scores(board)
        grid, mover = board.to_numpy(), 1 + len(board.moves) % 2
        assert len(board.moves) >= fewest
        assert record["size"] == row["size"] == data["size"][at] == size
        assert record["scores"] == [scores.get(column) for column in range(columns)]
        assert data["scores"][at].tolist() == [scores.get(each, -100) for each in range(columns)]
        planes = np.dstack([grid == mover, grid == 3 - mover]).tolist()
        assert record["planes"] == data["planes"][at].tolist() == planes
        assert int(row[f"mover_{'abcdefghi'[columns - 1]}1"]) == planes[height - 1][-1][0]


def test_fewer_discs_than_are_quick_to_solve_are_allowed_with_a_warning(tmp_path):
    words = "--size", "4x9", "--min-discs", 10, "--max-discs", 11
    run = in_process("dataset", 2, "--out", tmp_path / "a.csv", *words)
    assert (run.returncode, "under 12 discs can take" in run.stderr) == (0, True)


def test_the_seed_decides_the_file_and_the_cores_do_not(files, tmp_path):
    again = make(tmp_path / "b.npz", 150, "--mirror", "--jobs", 1, *LATE)
    other = make(tmp_path / "c.npz", 150, "--mirror", "--seed", 1, *LATE)
    assert again.read_bytes() == files["npz"].read_bytes() != other.read_bytes()


def test_no_position_repeats_and_a_mirror_image_is_in_the_same_split(tmp_path):
    path = make(tmp_path / "a.npz", 400, "--mirror", "--max-discs", 4, "--test-share", 0.3)
    data = np.load(path)
    planes, splits = data["planes"], data["split"]
    split_of = {each.tobytes(): split for each, split in zip(planes, splits, strict=True)}
    assert 400 < len(split_of) == len(planes) < 800  # some are their own mirror images
    assert [split_of[each[:, ::-1].tobytes()] for each in planes] == list(splits)
    assert 0.2 < (splits == "test").mean() < 0.4


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((30, "--max-discs", 2), "only 29 positions have 1 to 2 discs"),
        ((5, "--min-discs", 9, "--max-discs", 8), "is more than --max-discs"),
        ((5, "--max-discs", 42), "7x6 board has at most 41"),
        ((5, "--size", "4x4", "--min-discs", 16), "4x4 board has at most 15"),
        ((5, "--size", "8x8", "--max-discs", 10), "under 32 discs can take very long"),
        ((5, "--test-share", "nan"), "from 0 to 1"),
        ((10**9,), "10000000"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_old_file(tmp_path, words, cause):
    (out := tmp_path / "a.csv").write_text("old")
    assert cause in complaint(in_process("dataset", "--out", out, *words))
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("name", "cause"), [("a.txt", ".npz, .csv, .jsonl"), ("none/a.csv", "cannot write")]
)
def test_a_file_that_cannot_be_written_is_refused_before_the_work(tmp_path, name, cause):
    assert cause in complaint(in_process("dataset", 10**7, "--out", tmp_path / name))


@pytest.mark.slow
def test_ctrl_c_keeps_the_old_file_and_leaves_nothing_behind(tmp_path):
    (out := tmp_path / "a.jsonl").write_text("old")
    command = [sys.executable, "-m", "fourinarow", "dataset", "1000000", "--out", out]
    with subprocess.Popen([*command, "--min-discs", "22"], stderr=subprocess.PIPE) as run:
        while not any(each.stat().st_size for each in tmp_path.glob("*.part")):
            assert run.poll() is None
            time.sleep(0.02)
        run.send_signal(signal.SIGINT)
        assert b"Traceback" not in run.communicate()[1]
    assert run.returncode != 0
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_file(files, tmp_path):
    from distributed import LocalCluster

    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(host="127.0.0.1", **options) as cluster:
        words = (150, "--mirror", *LATE, "--scheduler", cluster.scheduler_address)
        assert make(tmp_path / "b.npz", *words).read_bytes() == files["npz"].read_bytes()
