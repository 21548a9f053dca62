"""The process in which somebody's bot runs, and answers a match through a pipe."""

import multiprocessing
import os
import random
import sys
from multiprocessing.connection import Connection
from typing import NamedTuple

import psutil

from ...board import Board
from ...engine.rules import whole_number
from .faults import LONGEST_ERROR, Fault, crash
from .kaggle_agent import KaggleAgent, advice_on
from .loading import Bot, load
from .processes import descendants, end_with_the_match, kill_all


class Reply(NamedTuple):
    column: int
    seconds_for_next_move: float
    warnings: tuple[str, ...] = ()


def seed_dice(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


class BotRunner:
    def __init__(self, name: str, seconds: float) -> None:
        self._name, self._seconds = name, seconds
        self._bot: Bot | None = None

    def answer(self, request: int | Board) -> Reply:
        if isinstance(request, int):
            self._bot = None
            seed_dice(request)
            self._bot = load(self._name, self._seconds)
            seed_dice(request)
        assert self._bot is not None
        action = 0 if isinstance(request, int) else self._bot(request)
        try:
            column = whole_number(action, "its move")
        except TypeError as error:
            raise Fault(f"played illegally: {str(error)[:LONGEST_ERROR]}") from None
        if not isinstance(self._bot, KaggleAgent):
            return Reply(column, self._seconds)
        return Reply(column, self._bot.seconds_for_next_move, tuple(sorted(self._bot.warnings)))

    def explain(self, error: BaseException) -> str:
        is_as_on_kaggle = os.path.isfile(self._name)
        agent = self._bot if isinstance(self._bot, KaggleAgent) else None
        advice = advice_on(error, self._name, agent) if is_as_on_kaggle else None
        return f"{crash(error)}; {advice}" if advice else crash(error)


def serve(name: str, seconds: float, pipe: Connection) -> None:
    """An int begins a game with that seed, a Board asks for a move, and None ends the process.

    The answer is a Reply, or the reason for a forfeit.
    """
    os.dup2(2, 1)  # What a bot prints must not end up in the report.
    sys.stdout = sys.stderr
    end_with_the_match(pipe)
    multiprocessing.set_start_method(None, force=True)  # Its pools start as they would anywhere.
    runner = BotRunner(name, seconds)
    try:
        while (request := pipe.recv()) is not None:
            try:
                pipe.send(runner.answer(request))
            except Fault as fault:
                pipe.send(str(fault))
            except (Exception, SystemExit) as error:
                pipe.send(runner.explain(error))
    except (EOFError, OSError, KeyboardInterrupt):
        kill_all(psutil.Process(), descendants(psutil.Process()))
