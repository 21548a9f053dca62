"""Distinct positions from seeded games between the levels."""

import itertools
import random
from collections.abc import Iterator

from ...board import Board
from ...engine.rules import rules_for
from ...kernel.sizes import CLASSIC, Size
from ...opponents.choice import choose_move

# A level and its revision, so that a new revision does not change what a seed gives.
PLAYERS = (("easy", 1), ("hop-easy", 1), ("normal", 1), ("hop-medium", 1), ("hop-hard", 1))
MOST_RANDOM_DISCS = 6  # at the start of a game
SLIP = 0.05  # the chance that a later move is random
POSITIONS_A_GAME = 4

# How many unfinished positions of 7x6 have 0, 1, 2... discs, counting mirror images once.
POSITIONS_WITH = (1, 4, 25, 121, 568, 2144, 8231, 27109, 91295, 269531)
# Play has run dry when so many games bring so few new positions.
DRY_GAMES, DRY_POSITIONS = 10_000, 20


class TooFewPositionsError(ValueError):
    """More distinct positions were asked for than play gives."""


def shared_key(board: Board) -> int:
    """The same for a position and its mirror image, and for no other."""
    return min(board.key, rules_for(board.size).mirror_image(board.key))


def game(dice: random.Random, most_discs: int, size: Size) -> Iterator[Board]:
    """Each unfinished position of one game, after the empty board."""
    players = [(*dice.choice(PLAYERS), dice.getrandbits(32)) for _ in range(2)]
    random_discs = dice.randint(0, MOST_RANDOM_DISCS)
    board = Board(size=size)
    for discs in range(most_discs):
        level, revision, seed = players[discs % 2]
        if discs < random_discs or dice.random() < SLIP:
            board = board.play(dice.choice(board.legal_moves))
        else:
            board = board.play(choose_move(board, level, seed, revision))
        if board.is_over:
            return
        yield board


def sample(
    count: int, seed: int, least_discs: int, most_discs: int, size: Size = CLASSIC
) -> Iterator[Board]:
    """No two are the same or mirror images. A larger count only adds to the end."""
    discs = f"{least_discs} to {most_discs} discs"
    if size == CLASSIC and most_discs < len(POSITIONS_WITH):
        existing = sum(POSITIONS_WITH[least_discs : most_discs + 1])
        if count > existing:
            raise TooFewPositionsError(
                f"only {existing:,} positions have {discs}, counting mirror images once"
            )
    dice, seen, seen_before = random.Random(f"{seed} data set"), set[int](), 0
    for games in itertools.count(1):
        boards = list(itertools.islice(game(dice, most_discs, size), least_discs - 1, None))
        dice.shuffle(boards)
        new = (board for board in boards if shared_key(board) not in seen)
        for board in itertools.islice(new, POSITIONS_A_GAME):
            seen.add(shared_key(board))
            yield board
            if len(seen) == count:
                return
        if games % DRY_GAMES == 0:
            if len(seen) - seen_before < DRY_POSITIONS:
                raise TooFewPositionsError(
                    f"{games:,} games gave only {len(seen):,} distinct positions with {discs}"
                )
            seen_before = len(seen)
