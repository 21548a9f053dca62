"""What the benchmarks share."""

import math
import sys
from collections.abc import Iterable, Sequence


def percentile(values: Iterable[float], share: float) -> float:
    """By nearest rank: `share` is 0.5 for the median."""
    ordered = sorted(values)
    return ordered[math.ceil(share * len(ordered)) - 1]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*titles: str) -> None:
    print()
    print_row(*titles)
    print_row(*["---"] * len(titles))


def finish(misses: Sequence[str]) -> None:
    """Exit with a failure if any target was missed."""
    if misses:
        sys.exit("Targets missed: " + "; ".join(misses))
