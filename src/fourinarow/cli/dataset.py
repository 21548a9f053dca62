"""fourinarow dataset"""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..bots.dataset import TEST_SHARE
from ..bots.reach import fewest_discs_solved
from ..kernel.sizes import CLASSIC, Size
from .cluster import dask_executor
from .failure import CommandError, printable, warn
from .outputs import replacing
from .progress import with_progress
from .size_option import SizeOption

if TYPE_CHECKING:
    from ..bots.dataset.examples import Example

MOST_POSITIONS = 10_000_000  # each one's key stays in memory, and in a .npz all of it
POSITIONS_PER_TASK = 64


def counted(groups: Iterable[list["Example"]], rows: Counter[str]) -> Iterator["Example"]:
    for group in groups:
        rows.update(example.split for example in group)
        yield from group


def range_of_discs(size: Size, least: int | None, most: int | None) -> tuple[int, int]:
    for flag, discs in (("--min-discs", least), ("--max-discs", most)):
        if discs and discs >= size.cells:
            raise CommandError(
                f"{flag} is {discs}, but an unfinished {size} board has at most {size.cells - 1}"
            )
    quick, most = max(1, fewest_discs_solved(size)), most or size.cells - 1
    if least is None and quick > most:
        raise CommandError(
            f"on {size}, a position with under {quick} discs can take very long to solve:"
            " raise --max-discs, or give --min-discs to try anyway"
        )
    if least and least > most:
        raise CommandError(f"--min-discs {least} is more than --max-discs {most}")
    return least or quick, most


def dataset(
    count: Annotated[
        int, typer.Argument(metavar="N", min=1, max=MOST_POSITIONS, help="How many positions.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="A .npz, .csv or .jsonl file.")],
    seed: Annotated[int, typer.Option(help="The same seed gives the same file.")] = 0,
    mirror: Annotated[bool, typer.Option("--mirror", help="Add each mirror image.")] = False,
    test_share: Annotated[
        float, typer.Option(help="About this share, from 0 to 1, is marked as test.")
    ] = TEST_SHARE,
    size: SizeOption = None,
    min_discs: Annotated[
        int | None,
        typer.Option(
            min=1, help="The fewest in a position.", show_default="1; more if slow to solve"
        ),
    ] = None,
    max_discs: Annotated[
        int | None, typer.Option(min=1, help="The most in a position.", show_default="all but one")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Cores to use.", show_default="every core")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Solve on this Dask cluster.")
    ] = None,
) -> None:
    """Write distinct positions from realistic play, with exact labels, for training a bot."""
    from ..bots.dataset.examples import examples_of
    from ..bots.dataset.files import WRITERS
    from ..bots.dataset.sampling import TooFewPositionsError, sample
    from ..ordered_map import ordered_map
    from ..solver import Solver

    if (write := WRITERS.get(out.suffix.lower())) is None:
        raise CommandError(f"the name {out} must end in one of {', '.join(WRITERS)}")
    size = size or CLASSIC
    min_discs, max_discs = range_of_discs(size, min_discs, max_discs)
    if not 0 <= test_share <= 1:
        raise CommandError(f"--test-share must be from 0 to 1, not {test_share:g}")
    jobs, rows = jobs or os.cpu_count() or 1, Counter[str]()
    with replacing(out) as file, ExitStack() as stack:
        if is_deep := min_discs < (quick := fewest_discs_solved(size)):
            warn(
                f"on {size}, a position with under {quick} discs can take hours or more to solve;"
                " if the wait is too long, press Ctrl-C and raise --min-discs"
            )
        executor: Executor | None = None
        solver = None
        if scheduler:
            executor = stack.enter_context(dask_executor(scheduler))
        elif is_deep:  # Ctrl-C ends a search only if the main thread asked for it.
            solver = Solver(threads=jobs)
        elif jobs > 1:
            executor = stack.enter_context(ThreadPoolExecutor(jobs))
        label = partial(examples_of, test_share=test_share, mirror=mirror, solver=solver)
        boards = sample(count, seed, min_discs, max_discs, size)
        groups = stack.enter_context(
            closing(ordered_map(label, boards, executor, 1 if is_deep else POSITIONS_PER_TASK))
        )
        try:
            write(counted(with_progress(groups, "Solving", count), rows), file, size)
        except TooFewPositionsError as error:
            raise CommandError(f"{error}; ask for fewer, or allow more discs") from None
    print(f"{printable(str(out))}: {rows['train']:,} rows to train on, {rows['test']:,} to test on")
