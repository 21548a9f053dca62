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
from .cluster import dask_executor
from .failure import CommandError, printable
from .outputs import replacing
from .progress import with_progress

if TYPE_CHECKING:
    from ..bots.dataset.examples import Example

MOST_POSITIONS = 10_000_000  # each one's key stays in memory, and in a .npz all of it
POSITIONS_PER_TASK = 64


def counted(groups: Iterable[list["Example"]], rows: Counter[str]) -> Iterator["Example"]:
    for group in groups:
        rows.update(example.split for example in group)
        yield from group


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
    min_discs: Annotated[int, typer.Option(min=1, max=41, help="The fewest in a position.")] = 1,
    max_discs: Annotated[int, typer.Option(min=1, max=41, help="The most in a position.")] = 41,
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

    if (write := WRITERS.get(out.suffix.lower())) is None:
        raise CommandError(f"the name {out} must end in one of {', '.join(WRITERS)}")
    if min_discs > max_discs:
        raise CommandError(f"--min-discs {min_discs} is more than --max-discs {max_discs}")
    if not 0 <= test_share <= 1:
        raise CommandError(f"--test-share must be from 0 to 1, not {test_share:g}")
    jobs, rows = jobs or os.cpu_count() or 1, Counter[str]()
    with replacing(out) as file, ExitStack() as stack:
        executor: Executor | None = None
        if scheduler:
            executor = stack.enter_context(dask_executor(scheduler))
        elif jobs > 1:
            executor = stack.enter_context(ThreadPoolExecutor(jobs))
        label = partial(examples_of, test_share=test_share, mirror=mirror)
        boards = sample(count, seed, min_discs, max_discs)
        groups = stack.enter_context(
            closing(ordered_map(label, boards, executor, POSITIONS_PER_TASK))
        )
        try:
            write(counted(with_progress(groups, "Solving", count), rows), file)
        except TooFewPositionsError as error:
            raise CommandError(f"{error}; ask for fewer, or allow more discs") from None
    print(f"{printable(str(out))}: {rows['train']:,} rows to train on, {rows['test']:,} to test on")
