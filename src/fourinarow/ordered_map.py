"""Map a function over a stream, through any executor, in order and in bounded memory."""

import queue
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future
from typing import Any, TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")

CHUNKS_AHEAD = 256


def _apply(
    function: Callable[[Item], Answer], chunk: list[Item]
) -> tuple[list[Answer], Exception | None]:
    """The answers up to the first failure, and that failure."""
    answers: list[Answer] = []
    try:
        answers.extend(map(function, chunk))
    except Exception as error:
        return answers, error
    return answers, None


def _chunks(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    """If the input fails, what came before the failure is still given."""
    chunk: list[Item] = []
    try:
        for item in items:
            chunk.append(item)
            if len(chunk) == size:
                yield chunk
                chunk = []
    except Exception:
        yield chunk
        raise
    yield chunk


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

    pending: queue.SimpleQueue[Future[Any] | Exception | None] = queue.SimpleQueue()
    room = threading.Semaphore(CHUNKS_AHEAD)
    submitting, is_abandoned = threading.Lock(), False

    def feed() -> None:
        try:
            for chunk in filter(None, _chunks(items, chunk_size)):
                room.acquire()
                with submitting:
                    if is_abandoned:
                        return
                    pending.put(executor.submit(_apply, function, chunk))
        except Exception as error:
            pending.put(error)
        pending.put(None)

    threading.Thread(target=feed, daemon=True).start()
    next_up = None
    try:
        while isinstance(next_up := pending.get(), Future):
            answers, failure = next_up.result()
            room.release()
            yield from answers
            if failure:
                raise failure
        if next_up:
            raise next_up
    finally:
        with submitting:
            is_abandoned = True
        room.release()
        for unwanted in (next_up, *(pending.get() for _ in range(pending.qsize()))):
            if isinstance(unwanted, Future):
                unwanted.cancel()
