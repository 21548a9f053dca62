"""A progress bar on standard error, shown only on a terminal."""

import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def with_progress(
    items: Iterable[Item],
    title: str,
    total: int | None,
    size: Callable[[Item], int] = lambda _: 1,
    detail: Callable[[], str] | None = None,
) -> Iterator[Item]:
    """`detail` is asked at each redraw, on another thread, so it moves on during one slow item."""
    if not sys.stderr.isatty():
        yield from items
        return

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, ProgressColumn, Task, TimeElapsedColumn

    class Detail(ProgressColumn):
        def render(self, task: Task) -> str:
            return detail() if detail else ""

    *bar, time_left = Progress.get_default_columns()
    with Progress(
        *bar,
        TimeElapsedColumn() if total is None else time_left,
        MofNCompleteColumn(),
        Detail(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as progress:
        task = progress.add_task(title, total=total)
        for item in items:
            yield item
            progress.advance(task, size(item))
