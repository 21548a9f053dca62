"""`gymnasium.make_vec` beside pgx, on one core. It needs Linux and the gymnasium extra.

Usage: python -m benchmarks.vector

On both sides a step is one game's round: a given action, a uniformly random reply, and the
observation, mask, reward and ending. A game that has ended spends its next step starting again.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import gymnasium
import numpy as np

from .measure import finish, print_header, print_row

GAMES, STEPS, TURNS = 4096, 100, 5
TARGET = 2
PEER = Path(__file__).parents[1] / ".venv-pgx/bin/python"
INSTALL = "uv venv .venv-pgx && uv pip install --python .venv-pgx pgx==2.6.0 jax==0.10.2"


@contextlib.contextmanager
def one_core() -> Iterator[None]:
    """A child process inherits it, and JAX sizes its pools by it."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def rates(*works: str) -> list[float]:
    """Steps a second of CPU time: ours, then pgx's at each work. The first turn only warms up."""
    if not PEER.exists():
        sys.exit(f"pgx is not installed. In the checkout, run: {INSTALL}")
    actions = np.random.default_rng(1).integers(7, size=(STEPS, GAMES))
    name = "fourinarow.adapters.gymnasium:FourInARow-v0"
    envs = gymnasium.make_vec(name, num_envs=GAMES, opponent="random")
    envs.reset(seed=1)

    def ours() -> float:
        began = time.process_time()
        for row in actions:
            envs.step(row)
        return time.process_time() - began

    with one_core(), tempfile.TemporaryDirectory() as folder:
        np.save(saved := Path(folder, "actions.npy"), actions)
        command: list[str | Path] = [PEER, "-I", Path(__file__).with_name("pgx_peer.py"), saved]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as peer:

            def theirs(work: str) -> float:
                assert peer.stdout
                print(work, file=peer.stdin, flush=True)
                return float(peer.stdout.readline() or sys.exit("pgx stopped"))

            turns = [(ours(), *map(theirs, works)) for _ in range(1 + TURNS)][1:]
    return [actions.size / median(seconds) for seconds in zip(*turns, strict=True)]


def compare() -> tuple[float, float]:
    """Our steps a second, and pgx's at the same work."""
    ours, theirs = rates("round")
    return ours, theirs


def main() -> None:
    ours, same, disc = rates("round", "disc")
    print_header("A step of pgx", "pgx, steps a second", "Our rounds", "Times faster", "Target")
    for work, theirs, target in (("The same round", same, TARGET), ("One disc", disc, "none")):
        print_row(work, f"{theirs:,.0f}", f"{ours:,.0f}", f"{ours / theirs:.1f}", target)
    finish(["the same round"] if ours < TARGET * same else [])


if __name__ == "__main__":
    main()
