"""Play the games of a match, and have the coach grade the moves."""

import random
import threading
from collections.abc import Iterator
from typing import NamedTuple

from ...board import Board, Player
from ...engine.coach import Report, report_on
from ...engine.searcher import Searcher
from ...kernel.sizes import CLASSIC, Size
from ...opponents.choice import require_playable
from ...opponents.ladder import LEVELS
from ...solver import TABLE_MB
from ..reach import fewest_discs_solved
from .contestants import Contestant, Forfeit
from .lineups import Lineups


class GradedMove(NamedTuple):
    before: Board
    report: Report


class MatchGame(NamedTuple):
    """Contestants are numbered 0 and 1, as they were named."""

    number: int
    starter: int
    board: Board
    winner: int | None
    forfeit: str | None
    """Why the loser lost, if not on the board."""
    moves: tuple[list[GradedMove], list[GradedMove]]


def opening(dice: random.Random, discs: int, size: Size) -> Board:
    """Random moves, after which nobody has won or can win at once."""
    while True:
        board = Board(size=size)
        while len(board.moves) < discs and not board.is_over:
            board = board.play(dice.choice(board.legal_moves))
        if not board.is_over and not any(board.play(each).winner for each in board.legal_moves):
            return board


def graded(board: Board, opening_discs: int, searcher: Searcher) -> Iterator[GradedMove]:
    """From the last move to the first, the order in which the solver is quickest."""
    while len(board.moves) > max(opening_discs, fewest_discs_solved(board.size)):
        board, column = board.undo(), board.moves[-1]
        yield GradedMove(board, report_on(searcher, None, board.key, column, size=board.size))


def play_game(pair: list[Contestant], number: int, board: Board, seeds: list[int]) -> MatchGame:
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
        return MatchGame(number, starter, board, 1 - acting, str(forfeit), ([], []))
    return MatchGame(
        number, starter, board, index_of[board.winner] if board.winner else None, None, ([], [])
    )


def play_match(
    names: tuple[str, str],
    games: int,
    seed: int,
    opening_discs: int,
    seconds: float,
    jobs: int,
    size: Size = CLASSIC,
) -> Iterator[MatchGame]:
    """Sides swap after each game, and each opening is played once from each side."""
    for name in names:
        if name in LEVELS:
            require_playable(name, size)
    own = threading.local()

    def run(pair: list[Contestant], number: int) -> MatchGame:
        start = opening(random.Random(f"{seed} opening {number // 2}"), opening_discs, size)
        dice = random.Random(f"{seed} game {number}")
        game = play_game(pair, number, start, [dice.getrandbits(32) for _ in pair])
        if not hasattr(own, "searcher"):
            own.searcher = Searcher(book=True, threads=1, table_mb=TABLE_MB, size=size)
        for move in graded(game.board, opening_discs, own.searcher):
            game.moves[(len(move.before.moves) + game.starter) % 2].append(move)
        return game

    with Lineups(names, seconds, jobs) as lineups:
        yield from lineups.map(run, range(games))
