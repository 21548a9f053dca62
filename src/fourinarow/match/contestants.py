"""Whoever can play in a match. Other people's code runs in a process that can be ended."""

import multiprocessing
import os
import random
from multiprocessing.process import BaseProcess

from ..board import Board
from ..ladder import LEVELS
from ..opponents import choose_move
from . import bots

LOADING_SECONDS = 60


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


class Outsider:
    def __init__(self, name: str, seconds: float) -> None:
        self.name, self._seconds = name, seconds
        self._process: BaseProcess | None = None

    def begin(self, seed: int) -> None:
        if self._process is None:
            context = multiprocessing.get_context("spawn")
            self._pipe, theirs = context.Pipe()
            self._process = context.Process(
                target=bots.serve, args=(self.name, self._seconds, theirs)
            )
            self._process.start()
            theirs.close()
        self._ask(seed, LOADING_SECONDS)

    def move(self, board: Board) -> int:
        column = self._ask(board, self._seconds)
        if column not in board.legal_moves:
            legal = ", ".join(map(str, board.legal_moves))
            raise Forfeit(
                f"played illegally: it returned {column}, and the legal moves were {legal}"
            )
        return column

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.join()

    def _ask(self, request: int | Board, seconds: float) -> int:
        try:
            self._pipe.send(request)
            if not self._pipe.poll(seconds):
                self.close()
                raise Forfeit(f"ran out of time: no answer in {seconds:g} s")
            answer: int | str = self._pipe.recv()
        except (EOFError, OSError):
            self.close()
            raise Forfeit("crashed: its process ended") from None
        if isinstance(answer, str):
            raise Forfeit(f"crashed: {answer}")
        return answer


Contestant = BuiltIn | Outsider


def contestant(name: str, seconds: float) -> Contestant:
    if name == "random" or name in LEVELS:
        return BuiltIn(name)
    if ":" not in name and not os.path.isfile(name):
        kinds = f"random, a level ({', '.join(LEVELS)}), module:function or a Kaggle agent file"
        raise ValueError(f"{name} is not {kinds}")
    return Outsider(name, seconds)
