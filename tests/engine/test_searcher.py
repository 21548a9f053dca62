import itertools
import multiprocessing
import queue
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import pytest

from fourinarow import Board, SearchStoppedError, Solver
from fourinarow.engine import memory, searcher, workspaces

OUR_FILES = {module.__file__ for module in (memory, searcher, workspaces)}
EASY, HARDER = Board.parse("4455"), Board.parse("32751571231557")


def is_interrupted(call, moment):
    """Press Ctrl-C at one of the moments at which Python looks for it: around each call."""
    moments = itertools.count()

    def watch(frame, event, _):
        is_ours = frame.f_code.co_filename in OUR_FILES
        if is_ours and event in ("call", "c_return") and next(moments) == moment:
            raise KeyboardInterrupt

    sys.setprofile(watch)
    try:
        with suppress(TimeoutError):
            call()
    except KeyboardInterrupt:
        return True
    finally:
        sys.setprofile(None)
    return False


@contextmanager
def busy(solver):
    with ThreadPoolExecutor(1) as pool:
        searching = pool.submit(solver.score, Board())
        while solver.nodes < 2 * searcher.FIRST_SLICE:
            assert not searching.done()
        try:
            yield
        finally:
            solver.stop()
        assert isinstance(searching.exception(), SearchStoppedError)


@pytest.mark.parametrize(
    "call",
    [lambda solver: solver.score(EASY), lambda solver: solver.score(HARDER), Solver.reset],
    ids=["an easy search", "a search on threads", "a reset"],
)
@pytest.mark.integration
def test_ctrl_c_at_any_moment_leaves_the_solver_as_good_as_new(call, monkeypatch):
    monkeypatch.setattr(searcher, "FIRST_SLICE", 20)
    solver = Solver(book=False, threads=2, table_mb=1)
    expected = solver.score(HARDER)
    for moment in itertools.count():
        solver.reset()  # It waits for every workspace.
        if not is_interrupted(lambda: call(solver), moment):
            break
        assert solver.score(HARDER, timeout=10) == expected
    assert moment > 8


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.integration
def test_a_child_forked_during_a_search_can_use_the_solver():
    solver = Solver(book=False, threads=2, table_mb=1)

    def solve():
        solver.reset()
        sys.exit(solver.score(EASY))

    with busy(solver):
        child = multiprocessing.get_context("fork").Process(target=solve, daemon=True)
        child.start()
        child.join(10)
    assert child.exitcode == 18


@pytest.fixture
def waits_as_on_windows(monkeypatch):
    """Ctrl-C is pressed as this thread begins to wait, and is noticed only when the wait ends."""
    this_thread = threading.current_thread()

    class Deaf(queue.SimpleQueue):
        def get(self, block=True, timeout=None):
            if threading.current_thread() is not this_thread:
                return super().get(block, timeout)
            assert timeout is not None
            assert timeout <= 0.1
            raise KeyboardInterrupt

    monkeypatch.setattr(queue, "SimpleQueue", Deaf)


@pytest.mark.usefixtures("waits_as_on_windows")
@pytest.mark.parametrize("timeout", [None, 3600])
def test_on_windows_ctrl_c_ends_a_search_and_a_wait_for_the_solver(timeout):
    solver = Solver(book=False, table_mb=1)
    with busy(solver), pytest.raises(KeyboardInterrupt):
        solver.score(EASY, timeout)
    with pytest.raises(KeyboardInterrupt):
        solver.score(Board(), timeout)
    assert solver.score(EASY, timeout=0) == 18


def test_a_call_times_out_while_the_solver_is_busy():
    solver = Solver(book=False, table_mb=1)
    with busy(solver), pytest.raises(TimeoutError, match="busy"):
        solver.score(EASY, timeout=0.01)


def test_no_room_for_a_thread_is_a_memory_error_and_the_solver_goes_on(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    solver = Solver(book=False, table_mb=1)
    with pytest.raises(MemoryError, match="no room for a thread"):
        solver.score(Board())
    assert solver.score(EASY, timeout=0) == 18
