"""Map a function over a stream, through any executor, in order and in bounded memory."""

import queue
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from itertools import chain
from typing import Any, TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")

CHUNKS_AHEAD = 256
_END = object()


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


def _next_in(waiting: queue.SimpleQueue[Item]) -> Item:
    """Windows notices Ctrl-C only between one wait and the next."""
    while True:
        with suppress(queue.Empty):
            return waiting.get(timeout=0.05)


def _submitted(
    tasks: Iterable[Item], submit: Callable[[Item], Future[Answer]]
) -> Generator[tuple[Item, Future[Answer]], None, None]:
    """A thread submits the tasks as they come. Closing cancels those that have not begun."""
    pending: queue.SimpleQueue[tuple[Item, Future[Answer]] | Exception | None] = queue.SimpleQueue()
    room = threading.Semaphore(CHUNKS_AHEAD)
    submitting, is_abandoned = threading.Lock(), False

    def feed() -> None:
        try:
            for task in tasks:
                room.acquire()
                with submitting:
                    if is_abandoned:
                        return
                    pending.put((task, submit(task)))
        except Exception as error:
            pending.put(error)
        pending.put(None)

    threading.Thread(target=feed, daemon=True).start()
    next_up = None
    try:
        while isinstance(next_up := _next_in(pending), tuple):
            yield next_up
            room.release()
        if next_up:
            raise next_up
    finally:
        with submitting:
            is_abandoned = True
        room.release()
        for unwanted in (next_up, *(pending.get() for _ in range(pending.qsize()))):
            if isinstance(unwanted, tuple):
                unwanted[1].cancel()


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

    chunks = filter(None, _chunks(items, chunk_size))
    submitted = _submitted(chunks, lambda chunk: executor.submit(_apply, function, chunk))
    with closing(submitted):
        for _, future in submitted:
            answers, failure = future.result()
            yield from answers
            if failure:
                raise failure


def ordered_chain(
    function: Callable[[Item], Iterable[Answer]],
    items: Iterable[Item],
    threads: ThreadPoolExecutor | None,
) -> Generator[Answer, None, None]:
    """For a function that has several answers to an item. None waits for those after it."""
    if threads is None:
        yield from chain.from_iterable(map(function, items))
        return

    def pour(task: tuple[Item, queue.SimpleQueue[Any]]) -> None:
        item, answers = task
        try:
            for answer in function(item):
                answers.put(answer)
        finally:
            answers.put(_END)

    tasks = ((item, queue.SimpleQueue[Any]()) for item in items)
    with closing(_submitted(tasks, lambda task: threads.submit(pour, task))) as submitted:
        for (_, answers), future in submitted:
            yield from iter(partial(_next_in, answers), _END)
            future.result()
