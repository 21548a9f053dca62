"""A position with its exact labels, all from the side of the player to move."""

import hashlib
from typing import NamedTuple

from ...board import Board
from ...engine.memory import word_bytes
from ...labelling import local_solver
from ...solver import Solver
from . import TEST_SHARE
from .sampling import shared_key


class Example(NamedTuple):
    moves: str
    split: str
    scores: tuple[int | None, ...]
    """For each column; None if it is full."""
    planes: bytes
    """Rows from the top, of cells, of 2 flags: the mover's disc, and the other side's."""

    @property
    def score(self) -> int:
        return max(score for score in self.scores if score is not None)

    @property
    def value(self) -> int:
        return (self.score > 0) - (self.score < 0)

    @property
    def best(self) -> list[int]:
        """For each column, 1 if no other scores higher."""
        highest = self.score
        return [int(score == highest) for score in self.scores]


def split_of(board: Board, test_share: float = TEST_SHARE) -> str:
    """The position alone decides, so files made with different seeds can be joined."""
    digest = hashlib.sha256(shared_key(board).to_bytes(word_bytes(board.size))).digest()
    return "test" if int.from_bytes(digest[:4]) < test_share * 2**32 else "train"


def planes_of(board: Board) -> bytes:
    mover = 1 + len(board.moves) % 2
    flags = {0: b"\0\0", mover: b"\1\0", 3 - mover: b"\0\1"}
    return b"".join([flags[cell] for cell in board.to_kaggle()])


def mirror_image(board: Board) -> Board:
    return Board((board.size.columns - 1 - each for each in board.moves), board.size)


def examples_of(
    board: Board, test_share: float, mirror: bool, solver: Solver | None = None
) -> list[Example]:
    """The position and, on request, its mirror image if that is another position."""
    split, found = split_of(board, test_share), (solver or local_solver()).scores(board)
    columns = range(board.size.columns)
    scores = tuple(map(found.get, columns))
    examples = [Example(board.notation, split, scores, planes_of(board))]
    if mirror and (image := mirror_image(board)).key != board.key:
        examples.append(Example(image.notation, split, scores[::-1], planes_of(image)))
    return examples
