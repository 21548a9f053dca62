"""The library beside PettingZoo, OpenSpiel and a bare interpreter. Run `make test-slow` first.

Usage: python -m benchmarks.library
"""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import pyspiel
from pettingzoo.classic.connect_four import connect_four

from fourinarow import Board
from fourinarow.adapters.pettingzoo import raw_env

from .measure import finish, print_header, print_row

ROUNDS = 15
GAMES = 200


def board_games(count: int) -> list[Board]:
    dice, games = random.Random(1), []
    for _ in range(count):
        board = Board()
        while not board.is_over:
            board = board.play(dice.choice(board.legal_moves))
        games.append(board)
    return games


def openspiel_games(game: Any, count: int) -> None:
    """The same games, since the dice and the legal moves are the same."""
    dice = random.Random(1)
    for _ in range(count):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(dice.choice(state.legal_actions()))


def steps(env: Any, games: list[Board]) -> None:
    for game in games:
        env.reset()
        for column in game.moves:
            env.last()
            env.step(column)


def start(program: str) -> None:
    subprocess.run([sys.executable, "-c", program], check=True)


def medians(*jobs: Callable[[], object]) -> list[float]:
    """Seconds for each job. They take turns, so that all meet the same load."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(ROUNDS):
        for job, seconds in zip(jobs, times, strict=True):
            began = time.perf_counter()
            job()
            seconds.append(time.perf_counter() - began)
    return [median(seconds) for seconds in times]


def main() -> None:
    games, spiel = board_games(GAMES), pyspiel.load_game("connect_four")
    moves = sum(len(game.moves) for game in games)
    races = {
        "A step and observation, beside PettingZoo": (
            medians(
                partial(steps, connect_four.raw_env(), games), partial(steps, raw_env(), games)
            ),
            moves,
            0.2,
        ),
        "A random move, beside OpenSpiel": (
            medians(partial(openspiel_games, spiel, GAMES), partial(board_games, GAMES)),
            moves,
            2,
        ),
        "`import fourinarow`, beside a bare interpreter": (
            medians(partial(start, "pass"), partial(start, "import fourinarow")),
            1,
            3,
        ),
    }
    print_header("Work", "Theirs, µs", "Ours, µs", "Ours / theirs", "Target")
    for name, ((theirs, ours), count, target) in races.items():
        each = (f"{seconds / count * 1e6:,.1f}" for seconds in (theirs, ours))
        print_row(name, *each, f"{ours / theirs:.2f}", target)
    finish([name for name, ((theirs, ours), _, target) in races.items() if ours > target * theirs])


if __name__ == "__main__":
    main()
