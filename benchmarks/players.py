"""Seeded games between levels and simulated beginners."""

import math
import random
from collections.abc import Sequence
from itertools import cycle, islice, product
from typing import NamedTuple

from fourinarow import Board, Player, choose_move
from fourinarow.kernel.rules.bitboard import column_cells, mover_in, occupied_in, wins_now

# How often each takes a win in one, and blocks one. Otherwise it plays a random column.
BEGINNERS = {"toddler": (0, 0), "starter": (1, 0), "learner": (1, 0.5), "careful": (1, 1)}
EMPTY = Board()
BOTH_SIDES = tuple(Player)


class Tally(NamedTuple):
    wins: int
    draws: int
    losses: int

    @property
    def score(self) -> float:
        return (self.wins + self.draws / 2) / sum(self)

    @property
    def margin(self) -> float:
        """How far the score's 95% interval reaches, either way."""
        variance = (self.wins + self.draws / 4) / sum(self) - self.score**2
        return 1.96 * math.sqrt(variance / sum(self))


def beginner_move(board: Board, name: str, dice: random.Random) -> int:
    mover, occupied = mover_in(board.key), occupied_in(board.key)
    for discs, chance in zip((mover, mover ^ occupied), BEGINNERS[name], strict=True):
        cells = wins_now(discs, occupied)
        if cells and dice.random() < chance:
            return dice.choice([each for each in board.legal_moves if cells & column_cells(each)])
    return dice.choice(board.legal_moves)


def play(names: dict[Player, str], seed: int, board: Board = EMPTY) -> Board:
    """A name is "random", a beginner, a level, or a revision of one such as "expert@1"."""
    dice = random.Random(seed)
    seeds = {side: dice.getrandbits(32) for side in Player}
    while not board.is_over:
        name, _, revision = names[board.turn].partition("@")
        if name == "random":
            column = dice.choice(board.legal_moves)
        elif name in BEGINNERS:
            column = beginner_move(board, name, dice)
        else:
            column = choose_move(
                board, name, seeds[board.turn], int(revision) if revision else None
            )
        board = board.play(column)
    return board


def outcome(name: str, rival: str, side: Player, seed: int, start: Board = EMPTY) -> str:
    winner = play({side: name, side.other: rival}, seed, start).winner
    return "draw" if winner is None else "win" if winner is side else "loss"


def match(
    name: str,
    rival: str,
    games: int,
    sides: Sequence[Player] = BOTH_SIDES,
    starts: Sequence[Board] = (EMPTY,),
) -> Tally:
    """The results of `name`, which takes each of `sides` in turn from each of `starts`."""
    turns = islice(cycle(product(starts, sides)), games)
    outcomes = [outcome(name, rival, side, seed, start) for seed, (start, side) in enumerate(turns)]
    return Tally(*map(outcomes.count, ("win", "draw", "loss")))
