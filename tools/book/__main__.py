"""python -m tools.book"""

import itertools
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import typer

from fourinarow.cli.cluster import dask_executor
from fourinarow.engine.book import BOOK_FILE

from . import build, solving, source

app = typer.Typer(add_completion=False)


@app.command("build")
def build_book(
    scores: Annotated[
        list[Path] | None, typer.Argument(help="Files from `solve`, to use instead of Thill's.")
    ] = None,
) -> None:
    """Rebuild the book."""
    own = (
        (board.key, score) for path in scores or [] for board, score in solving.read_scores(path)
    )
    build.write(build.build(own if scores else source.scored_positions()), Path(BOOK_FILE))


@app.command()
def solve(
    file: Annotated[Path, typer.Argument(help="Scores go here. Run again to resume.")],
    count: int = 1000,
    start: Annotated[int, typer.Option(help="The first position of the slice.")] = 0,
    seed: Annotated[int | None, typer.Option(help="Take random positions instead.")] = None,
    scheduler: Annotated[str | None, typer.Option(help="Use this Dask cluster.")] = None,
) -> None:
    """Solve a slice of the 12-disc layer without the book, and check the book against it."""
    boards = solving.deepest_layer() if seed is None else solving.random_entries(seed)
    with dask_executor(scheduler) if scheduler else ThreadPoolExecutor(os.cpu_count()) as executor:
        solving.solve_into(file, itertools.islice(boards, start, None), count, executor)
    scored = solving.read_scores(file)
    if wrong := solving.disagreements(scored):
        sys.exit(f"The book disagrees on: {' '.join(wrong)}")
    print(f"The book agrees on all {len(scored):,} positions.")


app()
