"""Each worker's resident memory over time. Linux only."""

import asyncio
from collections.abc import Sequence
from statistics import median

from tools.local_server import LocalServer, megabytes

from ..measure import print_header, print_row

MOST_GROWTH = 0.02


async def sample(server: LocalServer, seconds: float) -> dict[int, list[float]]:
    """Megabytes each second, by process id. A worker that dies has fewer samples."""
    samples: dict[int, list[float]] = {}
    for _ in range(round(seconds)):
        for pid in server.workers():
            samples.setdefault(pid, []).append(megabytes(pid, "VmRSS"))
        await asyncio.sleep(1)
    return samples


def growth(samples: Sequence[float]) -> float:
    """From the middle third to the last. By medians, as hashing a password briefly takes a lot."""
    third = max(1, len(samples) // 3)
    return median(samples[-third:]) / median(samples[-2 * third :][:third]) - 1


def print_by_minute(workers: Sequence[Sequence[float]]) -> None:
    minutes = range(0, max(map(len, workers)), 60)
    print_header("Median MB in minute", *(str(at // 60 + 1) for at in minutes), "Growth")
    for number, samples in enumerate(workers, 1):
        medians = (f"{median(samples[at : at + 60] or [0]):.1f}" for at in minutes)
        print_row(f"Worker {number}", *medians, f"{growth(samples):+.1%}")
