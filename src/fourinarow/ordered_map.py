"""Map a function over a stream, through any executor, in order and in bounded memory."""

import itertools
import queue
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future
from typing import TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")

CHUNKS_AHEAD = 256


def _apply(function: Callable[[Item], Answer], chunk: list[Item]) -> list[Answer]:
    return [function(item) for item in chunk]


def ordered_map(
    function: Callable[[Item], Answer],
    items: Iterable[Item],
    executor: Executor | None,
    chunk_size: int = 1,
) -> Generator[Answer, None, None]:
    """Unlike `Executor.map`, this neither reads far ahead nor holds an answer for more input."""
    if executor is None:
        yield from map(function, items)
        return

    pending: queue.Queue[Future[list[Answer]] | Exception | None] = queue.Queue(CHUNKS_AHEAD)
    abandoned = threading.Event()

    def feed() -> None:
        source = iter(items)
        chunk: list[Item] = []
        try:
            try:
                while not abandoned.is_set():
                    chunk.extend(itertools.islice(source, chunk_size))
                    if len(chunk) < chunk_size:
                        break
                    full, chunk = chunk, []
                    pending.put(executor.submit(_apply, function, full))
            finally:
                if chunk:  # also when the input has failed: what came before it is still answered
                    pending.put(executor.submit(_apply, function, chunk))
        except Exception as error:
            pending.put(error)
        pending.put(None)

    threading.Thread(target=feed, daemon=True).start()
    try:
        while (next_up := pending.get()) is not None:
            if isinstance(next_up, Exception):
                raise next_up
            yield from next_up.result()
    finally:
        abandoned.set()
        while not pending.empty():
            if isinstance(unwanted := pending.get(), Future):
                unwanted.cancel()
