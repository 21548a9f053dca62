import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_to_end(coroutine):
    """`asyncio.run` on a thread of its own: Playwright may have this thread's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
