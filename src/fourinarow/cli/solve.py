"""fourinarow solve"""

import gc
import json
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from typing import Annotated, NamedTuple

import typer

from ..board import Board
from ..engine.blocks import Answered, Layout, LineSolver
from ..engine.rules import COLUMNS
from ..errors import GameOverError
from ..labelling import local_solver
from ..notation.columns import Request
from ..ordered_map import ordered_chain, ordered_map
from ..solver import TABLE_MB, Solver, searcher_of, unfinished_key, value_of_move
from .cluster import dask_executor
from .failure import CommandError, warn
from .inputs import Column, Entry, First, ZeroBased, entries_in, entry_for
from .plain_lines import PlainLines, plain_lines_in, shared_out
from .progress import with_progress

FULL_COLUMN = -1000  # as Pascal Pons's solver prints it
LINES_PER_TASK = 16
PLAIN = Layout("", " ", " ", str(FULL_COLUMN), "\n")
JSON_SCORE = Layout('{"moves": "', '", "score": ', "", "", "}\n")
JSON_SCORES = Layout('{"moves": "', '", "scores": [', ", ", "null", "]}\n")


class Answer(NamedTuple):
    """Lines for standard output, or else one for standard error."""

    text: str
    problem: str = ""
    lines: int = 1


def outcomes(solver: Solver, board: Board) -> dict[int, int]:
    unfinished_key(board)
    return {column: value_of_move(solver.outcome, board, column) for column in board.legal_moves}


class Question(NamedTuple):
    """What to find out about each position, and how to print it."""

    all_columns: bool
    weak: bool
    as_json: bool

    def answer(self, get_solver: Callable[[], Solver], entry: Entry) -> Answer:
        board, solver = entry.board, get_solver()
        if board is None:
            return Answer("", f"{entry.place}: {entry.problem}")
        fields: dict[str, object] = {"moves": board.notation}
        try:
            if self.all_columns:
                found = outcomes(solver, board) if self.weak else solver.scores(board)
                numbers = [found.get(column, FULL_COLUMN) for column in range(COLUMNS)]
                fields["scores"] = [found.get(column) for column in range(COLUMNS)]
            else:
                numbers = [solver.outcome(board) if self.weak else solver.score(board)]
                fields["score"] = numbers[0]
        except GameOverError as error:
            return Answer("", f"{entry.place}: {error}, so there is nothing to solve")
        plain = " ".join([board.notation, *map(str, numbers)])
        return Answer((json.dumps(fields) if self.as_json else plain) + "\n")

    def answerer(
        self, solver: Solver, request: Request
    ) -> Callable[[Entry | PlainLines], Iterator[Answer]]:
        """The kernel answers plain lines. The general reader says what is wrong with a bad one."""
        layout = PLAIN if not self.as_json else JSON_SCORES if self.all_columns else JSON_SCORE
        kernel = LineSolver(searcher_of(solver), layout, request.base, self.all_columns, self.weak)

        def answers(item: Entry | PlainLines) -> Iterator[Answer]:
            if isinstance(item, Entry):
                yield self.answer(lambda: solver, item)
                return
            for part in kernel.answers(item.text):
                if isinstance(part, Answered):
                    yield Answer(part.text, lines=part.lines)
                else:
                    yield from answers(entry_for(item.place(part.offset), part.text, request))

        return answers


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
    table_mb: Annotated[int, typer.Option(help="Memory for the search, in MB.")] = TABLE_MB,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Solve on this Dask cluster.")
    ] = None,
    zero_based: ZeroBased = False,
    first: First = None,
    column: Column = None,
) -> None:
    """Print `moves score` for each position, in order. A win is positive, and sooner is higher."""
    try:
        solver = Solver(not no_book, threads, table_mb)
    except (ValueError, MemoryError, OSError) as error:
        raise CommandError(str(error)) from None
    gc.freeze()  # or leaving spends a fifth of a short run on collecting what was imported
    question = Question(all_columns, weak, as_json)
    request = Request(0 if zero_based else 1, first, column)
    sources = sources or ["-"]
    failed = False
    with ExitStack() as stack:
        if scheduler:
            answer = partial(question.answer, partial(local_solver, not no_book, table_mb))
            cluster = stack.enter_context(dask_executor(scheduler))
            entries: Iterator[Entry] = entries_in(sources, request)
            answers = ordered_map(answer, entries, cluster, LINES_PER_TASK)
        else:
            pool = stack.enter_context(ThreadPoolExecutor(threads)) if threads > 1 else None
            items = entries_in(sources, request, partial(plain_lines_in, request.base))
            tasks = shared_out(items, threads) if pool else items
            answers = ordered_chain(question.answerer(solver, request), tasks, pool)
        stack.callback(solver.stop)
        stack.enter_context(closing(answers))
        for text, problem, _ in with_progress(answers, "Solving", None, lambda each: each.lines):
            if problem:
                failed = True
                warn(problem)
            else:
                print(text, end="", flush=True)
    raise typer.Exit(int(failed))
