"""Whoever can play in a match. Other people's code runs in a process that can be ended."""

import contextlib
import functools
import logging
import multiprocessing
import os
import random
import threading
from multiprocessing.process import BaseProcess

import psutil

from ...board import Board
from ...opponents.choice import choose_move
from ...opponents.ladder import LEVELS
from .bot_process import Reply, serve
from .processes import descendants, kill_all

LOADING_SECONDS = 65  # Kaggle allows 62, and Python must start
LEAVING_SECONDS = 1
ARCHIVE_ENDINGS = (".tar", ".gz", ".tgz", ".bz2", ".xz", ".zip", ".7z")


class Forfeit(Exception):
    """The player loses this game, for the reason given."""


class BuiltIn:
    """A level, or `random`."""

    def __init__(self, name: str) -> None:
        self.name = name

    def begin(self, seed: int) -> None:
        self._seed, self._dice = seed, random.Random(seed)

    def move(self, board: Board) -> int:
        if self.name == "random":
            return self._dice.choice(board.legal_moves)
        return choose_move(board, self.name, self._seed)

    def close(self) -> None:
        """There is nothing to release."""


@functools.cache
def warn_once(name: str, warning: str) -> None:
    logging.getLogger(__name__).warning("Warning: %r %s", name, warning)


class Outsider:
    """Another thread may close it in the middle of a move."""

    def __init__(self, name: str, seconds: float) -> None:
        self.name, self._seconds = name, seconds
        self._process: BaseProcess | None = None
        self._starting_or_ending = threading.Lock()
        self._is_idle, self._seconds_for_next_move = False, seconds

    def begin(self, seed: int) -> None:
        with self._starting_or_ending:
            if self._process is None:
                context = multiprocessing.get_context("spawn")
                self._pipe, theirs = context.Pipe()
                process = context.Process(target=serve, args=(self.name, self._seconds, theirs))
                process.start()
                theirs.close()
                self._bot, self._process = psutil.Process(process.pid), process
        self._ask(seed, LOADING_SECONDS)

    def move(self, board: Board) -> int:
        column = self._ask(board, self._seconds_for_next_move)
        if column not in board.legal_moves:
            legal = ", ".join(map(str, board.legal_moves))
            raise Forfeit(
                f"played illegally: it returned {column}, and the legal moves were {legal}"
                " (a bot counts columns from 0, though reports count from 1)"
            )
        return column

    def close(self) -> None:
        with self._starting_or_ending:
            if self._process is None:
                return
            children = descendants(self._bot)
            try:
                if self._is_idle:  # so that it can save its files and tidy up its pools
                    with contextlib.suppress(OSError):
                        self._pipe.send(None)
                        self._pipe.poll(LEAVING_SECONDS)
            finally:
                kill_all(self._bot, children)
                self._process.join()
                self._process = None

    def _ask(self, request: int | Board, seconds: float) -> int:
        self._is_idle = False
        try:
            self._pipe.send(request)
            if not self._pipe.poll(seconds):
                self.close()
                raise Forfeit(f"ran out of time: no answer in {round(seconds, 2):g} s")
            answer: Reply | str = self._pipe.recv()
        except (EOFError, OSError):
            self.close()
            raise Forfeit("crashed: its process ended") from None
        self._is_idle = True
        if isinstance(answer, str):
            raise Forfeit(answer)
        for warning in answer.warnings:
            warn_once(self.name, warning)
        self._seconds_for_next_move = answer.seconds_for_next_move
        return answer.column


Contestant = BuiltIn | Outsider


def contestant(name: str, seconds: float) -> Contestant:
    if name == "random" or name in LEVELS:
        return BuiltIn(name)
    for path in (name, name.rpartition(":")[0]):
        if path.lower().endswith(ARCHIVE_ENDINGS) and os.path.isfile(path):
            raise ValueError(
                f"{path} is an archive: unpack it into a folder, and give the main.py in it"
            )
    if ":" not in name and not os.path.isfile(name):
        kinds = f"random, a level ({', '.join(LEVELS)}), module:function or a Kaggle agent file"
        raise ValueError(f"{name} is not {kinds}")
    return Outsider(name, seconds)
