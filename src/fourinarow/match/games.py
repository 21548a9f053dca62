"""Play the games of a match, and grade every move with the solver."""

import queue
import random
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from typing import NamedTuple

from ..board import Board, Player
from ..ordered_map import ordered_map
from ..solver import Solver, value_of_move
from .contestants import Contestant, Forfeit, contestant


class Move(NamedTuple):
    before: Board
    column: int
    best_score: int
    score: int


class Game(NamedTuple):
    """Contestants are numbered 0 and 1, as they were named."""

    number: int
    starter: int
    board: Board
    winner: int | None
    forfeit: str | None
    """Why the loser lost, if not on the board."""
    moves: tuple[list[Move], list[Move]]


def opening(dice: random.Random, discs: int) -> Board:
    """Random moves, after which nobody has won or can win at once."""
    while True:
        board = Board()
        while len(board.moves) < discs and not board.is_over:
            board = board.play(dice.choice(board.legal_moves))
        if not board.is_over and not any(board.play(each).winner for each in board.legal_moves):
            return board


def graded(board: Board, opening_discs: int, solver: Solver) -> Iterator[Move]:
    """From the last move to the first, the order in which the solver is quickest."""
    while len(board.moves) > opening_discs:
        before = board.undo()
        column = board.moves[-1]
        score = value_of_move(solver.score, before, column)
        yield Move(before, column, solver.score(before), score)
        board = before


def play_game(pair: list[Contestant], number: int, board: Board, seeds: list[int]) -> Game:
    starter = number % 2
    index_of = {Player.FIRST: starter, Player.SECOND: 1 - starter}
    acting = 0
    try:
        for acting in (0, 1):
            pair[acting].begin(seeds[acting])
        while not board.is_over:
            acting = index_of[board.turn]
            board = board.play(pair[acting].move(board))
    except Forfeit as forfeit:
        return Game(number, starter, board, 1 - acting, str(forfeit), ([], []))
    return Game(
        number, starter, board, index_of[board.winner] if board.winner else None, None, ([], [])
    )


def play_match(
    names: tuple[str, str], games: int, seed: int, opening_discs: int, seconds: float, jobs: int
) -> Iterator[Game]:
    """Sides swap after each game, and each opening is played once from each side."""
    pairs: queue.SimpleQueue[list[Contestant]] = queue.SimpleQueue()
    solver = Solver(threads=jobs)

    def run(number: int) -> Game:
        start = opening(random.Random(f"{seed} opening {number // 2}"), opening_discs)
        dice, pair = random.Random(f"{seed} game {number}"), pairs.get()
        try:
            game = play_game(pair, number, start, [dice.getrandbits(32) for _ in pair])
        finally:
            pairs.put(pair)
        for move in graded(game.board, opening_discs, solver):
            game.moves[(len(move.before.moves) + game.starter) % 2].append(move)
        return game

    with ExitStack() as stack:
        everyone = [contestant(name, seconds) for _ in range(jobs) for name in names]
        for each in everyone:  # once more at the very end, for any that a last game restarted
            stack.callback(each.close)
        executor = stack.enter_context(ThreadPoolExecutor(jobs))
        for index, each in enumerate(everyone):
            stack.callback(each.close)
            if index % 2:
                pairs.put(everyone[index - 1 : index + 1])
        for each in everyone[:2]:
            try:
                each.begin(0)
            except Forfeit as forfeit:
                raise ValueError(f"{each.name} did not load, as it {forfeit}") from None
        yield from stack.enter_context(closing(ordered_map(run, range(games), executor)))
