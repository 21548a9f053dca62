"""Usage: python -m benchmarks.soak [--minutes 10] [--database URL]. Linux only."""

import argparse
import asyncio
import json
import tempfile
import time
from collections import Counter
from pathlib import Path

import httpx
import uvloop
from prometheus_client.parser import text_string_to_metric_families

from tools.local_server import LocalServer, free_port, processor_seconds

from ..measure import finish, print_header, print_row
from . import memory
from .load import Load

WORKERS = 2
LIFTED = dict.fromkeys(("sign_ups_per_hour", "rooms_per_hour", "rooms"), 1_000_000)
FAULTS_SHOWN = 10


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak")
    parser.add_argument("--minutes", type=float, default=10, help="from 0.1 to 720")
    parser.add_argument("--database", help="a scratch SQLite file or postgresql:// URL")
    options = parser.parse_args()
    if not 0.1 <= options.minutes <= 720:
        parser.error("--minutes must be from 0.1 to 720")
    if options.database and "://" not in options.database:
        options.database = Path(options.database).resolve()  # The server has its own folder.
    return options


def statuses_in_metrics(port: int) -> Counter[int]:
    text = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).raise_for_status().text
    statuses: Counter[int] = Counter()
    for family in text_string_to_metric_families(text):
        for each in family.samples:
            if each.name == "fourinarow_requests_total":
                statuses[int(each.labels["status"])] += int(each.value)
    return statuses


async def soak(server: LocalServer, load: Load, seconds: float, port: int) -> list[list[float]]:
    async def keep_scraping() -> None:
        for _ in range(int(seconds // 15)):
            await asyncio.to_thread(statuses_in_metrics, port)
            await asyncio.sleep(15)

    samples, _, _ = await asyncio.gather(
        memory.sample(server, seconds), load.run(), keep_scraping()
    )
    return list(samples.values())


def main() -> None:
    options, port = read_options(), free_port()
    seconds = 60 * options.minutes
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "requests.log")
        settings = LIFTED | {"workers": WORKERS, "database": options.database or ""}
        with LocalServer(request_log=log, metrics_port=port, **settings) as server:  # type: ignore[arg-type]
            load, began = Load(server, seconds), time.monotonic()
            workers = uvloop.run(soak(server, load, seconds, port))
            cores = sum(map(processor_seconds, server.workers())) / (time.monotonic() - began)
            time.sleep(1)  # for the last sockets to be counted
            counted = statuses_in_metrics(port)
            with log.open() as lines:
                logged = Counter(json.loads(line)["status"] for line in lines)
            server.kill()  # What is then read back cannot come from a worker's memory.
            server.start()
            with httpx.Client(base_url=f"{server.url}/api/v1", timeout=60, trust_env=False) as api:
                lost = load.ledger.lost_writes(api)

    totals = load.ledger.totals()
    print_header(*totals, "Lost", "Requests", "500s", "Workers' cores")
    print_row(*totals.values(), len(lost), logged.total(), logged[500], f"{cores:.2f}")
    memory.print_by_minute(workers)
    print("\nAnswers by status:", dict(sorted(logged.items())))
    for fault in [f"Lost {each}" for each in lost[:FAULTS_SHOWN]] + load.failures[:FAULTS_SHOWN]:
        print(fault)
    missed = {
        "acknowledged writes were lost": bool(lost),
        "some answers were 500": bool(logged[500] or counted[500]),
        "memory grew": any(memory.growth(each) > memory.MOST_GROWTH for each in workers),
        "a worker died": len(workers) != WORKERS,
        f"{len(load.failures)} visits failed": bool(load.failures),
        "part of the load never ran": not all(totals.values()),
        "the log and the metrics disagree": logged != counted,
    }
    finish([target for target, is_missed in missed.items() if is_missed])


if __name__ == "__main__":
    main()
