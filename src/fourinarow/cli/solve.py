"""fourinarow solve"""

import gc
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from typing import Annotated

import typer

from ..engine.searcher import Searcher
from ..errors import SearchStoppedError
from ..kernel.sizes import Size
from ..labelling import local_solver
from ..notation.files.records import PlainGames, Record
from ..ordered_map import ordered_chain, ordered_map
from ..solver import TABLE_MB, Solver, searcher_of
from .answers import FULL_COLUMN, Answer, Question
from .cluster import dask_executor
from .failure import CommandError, warn
from .inputs import Column, FileFormat, First, ZeroBased, items_in, one_by_one, request_for
from .progress import with_progress
from .size_option import SizeOption

LINES_PER_CLUSTER_TASK = 16
MOST_LINES_PER_TASK = 1024
TASKS_PER_THREAD = 8


def shared_out(items: Iterable[Record | PlainGames], threads: int) -> Iterator[Record | PlainGames]:
    """Tasks grow as the input goes on, so a few hard lines keep every thread busy too."""
    seen = 0
    for item in items:
        if isinstance(item, Record):
            yield item
            continue
        at = 0
        while at < len(item.runs):
            size = min(1 + seen // (TASKS_PER_THREAD * threads), MOST_LINES_PER_TASK)
            task = item._replace(first_line=item.first_line + at, runs=item.runs[at : at + size])
            yield task
            at, seen = at + size, seen + len(task.runs)


def searcher_for(solver: Solver, over: threading.Event, size: Size) -> tuple[Searcher, int]:
    """`over` is set before the solver is stopped, so no search begins after that."""
    searcher = searcher_of(solver, size)
    stops = searcher.stops
    if over.is_set():
        raise SearchStoppedError("the search was stopped")
    return searcher, stops


def answer_on_worker(question: Question, book: bool, table_mb: int, record: Record) -> Answer:
    searchers = partial(searcher_for, local_solver(book, table_mb), threading.Event())
    (answer,) = question.answers(searchers, record)
    return answer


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
    size: SizeOption = None,
    zero_based: ZeroBased = False,
    first: First = None,
    column: Column = None,
    form: FileFormat = None,
) -> None:
    """Print `moves score` for each position, in order. A win is positive, and sooner is higher."""
    try:
        solver = Solver(not no_book, threads, table_mb)
    except (ValueError, MemoryError, OSError) as error:
        raise CommandError(str(error)) from None
    gc.freeze()  # or leaving spends a fifth of a short run on collecting what was imported
    request = request_for(zero_based, first, column, size)
    question, over = Question(request, all_columns, weak, as_json), threading.Event()
    items = items_in(sources or ["-"], form, request)
    failed = False
    with ExitStack() as stack:
        if scheduler:
            answer = partial(answer_on_worker, question, not no_book, table_mb)
            cluster = stack.enter_context(dask_executor(scheduler))
            answers = ordered_map(answer, one_by_one(items), cluster, LINES_PER_CLUSTER_TASK)
        else:
            pool = stack.enter_context(ThreadPoolExecutor(threads)) if threads > 1 else None
            tasks = shared_out(items, threads) if pool else items
            searchers = partial(searcher_for, solver, over)
            answers = ordered_chain(partial(question.answers, searchers), tasks, pool)
        stack.callback(solver.stop)
        stack.callback(over.set)
        stack.enter_context(closing(answers))

        def searched() -> str:
            return "" if scheduler else f"{solver.nodes:,} positions searched"

        shown = with_progress(answers, "Solving", None, lambda each: each.lines, searched)
        for text, problem, _ in shown:
            if problem:
                failed = True
                warn(problem)
            else:
                print(text, end="", flush=True)
    raise typer.Exit(int(failed))
