"""fourinarow solve"""

import json
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from typing import Annotated, NamedTuple

import typer

from ..board import Board
from ..engine.rules import COLUMNS
from ..errors import GameOverError, NotationError
from ..kernel.scores import BEST
from ..ordered_map import ordered_map
from ..solver import Solver
from .failure import CommandError, printable
from .progress import with_progress

FULL_COLUMN = -1000  # as Pascal Pons's solver prints it


class Entry(NamedTuple):
    place: str
    board: Board | None
    problem: str = ""


class Question(NamedTuple):
    """What to find out about each position, and how to print it."""

    all_columns: bool
    weak: bool
    as_json: bool

    def answer(self, get_solver: Callable[[], Solver], entry: Entry) -> tuple[str, str]:
        """A line for standard output, or else one for standard error."""
        board, solver = entry.board, get_solver()
        if board is None:
            return "", f"{entry.place}: {entry.problem}"
        fields: dict[str, object] = {"moves": board.notation}
        try:
            if self.all_columns:
                found = solver._by_column(board, None, 1 if self.weak else BEST)
                numbers = [found.get(column, FULL_COLUMN) for column in range(COLUMNS)]
                fields["scores"] = [found.get(column) for column in range(COLUMNS)]
            else:
                numbers = [solver.outcome(board) if self.weak else solver.score(board)]
                fields["score"] = numbers[0]
        except GameOverError as error:
            return "", f"{entry.place}: {error}, so there is nothing to solve"
        plain = " ".join([board.notation, *map(str, numbers)])
        return json.dumps(fields) if self.as_json else plain, ""


def entries_in(sources: list[str]) -> Iterator[Entry]:
    for index, source in enumerate(sources, 1):
        lines = [(f"argument {index}", source)]
        with ExitStack() as stack:
            if source == "-" or os.path.isfile(source):
                file = sys.stdin if source == "-" else stack.enter_context(open(source))
                lines = (
                    (f"line {n}", line.split()[0]) for n, line in enumerate(file, 1) if line.strip()
                )  # type: ignore[assignment]
            for place, text in lines:
                try:
                    yield Entry(place, Board.parse(text))
                except NotationError as error:
                    yield Entry(place, None, str(error))


def solve(
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[POSITION | FILE]...", help="With none, or -, standard input is read."
        ),
    ] = None,
    all_columns: Annotated[
        bool, typer.Option("-a", "--all", help=f"Score each column; {FULL_COLUMN} if it is full.")
    ] = False,
    weak: Annotated[bool, typer.Option("-w", "--weak", help="Only 1, 0 or -1; faster.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a line.")] = False,
    no_book: Annotated[bool, typer.Option("--no-book", help="Search openings too.")] = False,
    threads: Annotated[int, typer.Option(help="Cores to use.")] = 1,
    table_mb: Annotated[int, typer.Option(help="Memory for the search, in MB.")] = 64,
) -> None:
    """Print `moves score` for each position, in order. A win is positive, and sooner is higher."""
    try:
        solver = Solver(not no_book, threads, table_mb)
    except (ValueError, MemoryError) as error:
        raise CommandError(str(error)) from None
    sources = sources or ["-"]
    answer = partial(Question(all_columns, weak, as_json).answer, lambda: solver)
    failed = False
    with ExitStack() as stack:
        executor = stack.enter_context(ThreadPoolExecutor(threads)) if threads > 1 else None
        stack.callback(solver.stop)
        answers = stack.enter_context(closing(ordered_map(answer, entries_in(sources), executor)))
        for line, problem in with_progress(answers, "Solving", None):
            if problem:
                failed = True
                print(f"fourinarow: {printable(problem)}", file=sys.stderr, flush=True)
            else:
                print(line, flush=True)
    raise typer.Exit(int(failed))
