"""A Dask cluster as an executor."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from .failure import CommandError


@contextmanager
def dask_executor(address: str) -> Iterator[Executor]:
    """Dask gives a dead worker's tasks to another, so none is lost."""
    try:
        from distributed import Client
    except ImportError:
        raise CommandError("--scheduler needs the extra: pip install '.[dask]'") from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise CommandError(f"no Dask scheduler at {address}: {error}") from None
    with client:
        yield client.get_executor(pure=False)
