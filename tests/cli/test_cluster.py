import os
import signal
import subprocess
import sys

import pytest

from fourinarow import Solver
from tests.support.games import sensible_position


@pytest.mark.slow
def test_no_line_is_lost_when_a_dask_worker_is_killed(tmp_path):
    from distributed import Client, LocalCluster

    boards = [sensible_position(seed, 13) for seed in range(400)]
    (tmp_path / "positions").write_text("".join(f"{board.notation}\n" for board in boards))
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(host="127.0.0.1", **options) as cluster, Client(cluster) as client:
        victim = min(client.run(os.getpid).values())
        command = [sys.executable, "-m", "fourinarow", "solve", tmp_path / "positions"]
        command += ["--scheduler", cluster.scheduler_address]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as run:
            first = run.stdout.readline()
            assert any(client.processing().values())
            os.kill(victim, signal.SIGKILL)
            lines = [first, *run.stdout]
    solver = Solver()
    assert lines == [f"{board.notation} {solver.score(board)}\n" for board in boards]
    assert run.returncode == 0
