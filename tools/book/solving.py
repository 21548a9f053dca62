"""Score 12-disc positions with our own solver, and compare them with the book."""

import itertools
import random
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from pathlib import Path

from fourinarow import Board, Solver
from fourinarow.cli.progress import with_progress
from fourinarow.kernel.rules.bitboard import mirrored
from fourinarow.kernel.solver.book import BOOK_DISCS
from fourinarow.labelling import label_positions


def needs_an_entry(board: Board) -> bool:
    return not board.is_over and not any(board.play(column).winner for column in board.legal_moves)


def deepest_layer() -> Iterator[Board]:
    """Each 12-disc position that needs an entry, or its mirror image, always in the same order."""
    seen = set()
    stack = [Board()]
    while stack:
        board = stack.pop()
        if len(board.moves) == BOOK_DISCS:
            if needs_an_entry(board):
                yield board
            continue
        for child in map(board.play, board.legal_moves):
            if child.key not in seen and mirrored(child.key) not in seen:
                seen.add(child.key)
                stack.append(child)


def random_entries(seed: int) -> Iterator[Board]:
    """Different 12-disc positions, from random play."""
    dice, seen = random.Random(seed), set()
    while True:
        board = Board()
        while len(board.moves) < BOOK_DISCS and not board.is_over:
            board = board.play(dice.choice(board.legal_moves))
        if needs_an_entry(board) and board.key not in seen:
            seen.add(board.key)
            yield board


def read_scores(path: Path) -> list[tuple[Board, int]]:
    """`moves score` lines. A last line that an interruption cut short does not count."""
    *lines, _unfinished = path.read_text().split("\n") if path.exists() else [""]
    return [(Board.parse(moves), int(score)) for moves, score in map(str.split, lines)]


def solve_into(path: Path, boards: Iterable[Board], count: int, executor: Executor | None) -> None:
    """Append the scores that the file lacks, each as soon as it is known."""
    done = {board for board, _ in read_scores(path)}
    left = (board for board in itertools.islice(boards, count) if board not in done)
    with path.open("a+b") as file:
        file.truncate(path.read_bytes().rfind(b"\n") + 1)
        scored = label_positions(left, executor, book=False, chunk_size=4)
        for board, score in with_progress(scored, "Solving", count - len(done)):
            file.write(f"{board.notation} {score}\n".encode())
            file.flush()


def disagreements(scored: Iterable[tuple[Board, int]]) -> list[str]:
    book = Solver()
    wrong = [board.notation for board, score in scored if book.score(board) != score]
    if book.nodes:
        raise ValueError("the book lacks one of these positions")
    return wrong
