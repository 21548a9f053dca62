"""Games against the levels, worked out in advance."""

import random
from functools import cache
from itertools import count

from fourinarow import Board, Player, choose_move
from fourinarow.opponents.ladder import LEVELS
from tests.support.tactics import Position


@cache
def game_against(level, seed, side, person, person_seed=0):
    board = Board()
    while not board.is_over:
        name, dice = (person, person_seed) if board.turn is Player(side) else (level, seed)
        board = board.play(choose_move(board, name, dice))
    return board


@cache
def won_game(level, seed, side="first"):
    """A game in which the person beats a level that has this seed."""
    games = (game_against(level, seed, side, "expert", attempt) for attempt in count())
    return next(game for game in games if game.winner is Player(side))


@cache
def lost_game(level, seed, side="first"):
    games = (game_against(level, seed, side, "easy", attempt) for attempt in count())
    return next(game for game in games if game.winner is Player(side).other)


def result(level="easy", seed=1, side="first", game=won_game, **extra):
    """A body for POST /results."""
    moves = game(level, seed, side).notation
    revision = len(LEVELS[level].strategies)
    return {
        "level": level,
        "revision": revision,
        "seed": seed,
        "side": side,
        "moves": moves,
    } | extra


def sensible_position(seed, discs):
    """An unfinished game of this many discs, as Normal plays against itself."""
    games = (game_against("normal", seed, "first", "normal", attempt) for attempt in count())
    return next(Board(game.moves[:discs]) for game in games if len(game.moves) > discs)


def late_game(seed, size, empty):
    """A game with so many empty cells, and no four to be made at once.

    Random play seldom fills a big board, so most discs keep to a pattern that has no four in it.
    """
    dice = random.Random(seed)
    while True:
        grid, moves = Position((), size), []
        while len(moves) < size.cells - empty:
            columns = [
                c for c in grid.open_columns() if not grid.completes(grid.landing(c), grid.turn)
            ]
            fitting = [c for c in columns if (c // 2 + grid.heights[c]) % 2 == grid.turn]
            if not columns:
                break
            moves.append(dice.choice(fitting if fitting and dice.random() < 0.85 else columns))
            grid.drop(moves[-1])
        if len(moves) == size.cells - empty and not grid.winning_columns(grid.turn):
            return moves
