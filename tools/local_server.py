"""Run `fourinarow serve` on loopback, for the tests and benchmarks."""

import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import httpx

STARTUP_SECONDS = 60


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def megabytes(pid: int, figure: str) -> float:
    """A figure of a process's memory, such as VmRSS. Linux only."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{figure}:")[2].split()[0]) * 1024 / 1e6


def processor_seconds(pid: int) -> float:
    """Linux only."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class LocalServer:
    """A server in its own process, with an empty data folder. A restart keeps port and data."""

    def __init__(
        self,
        *options: str,
        command: Sequence[str] = (sys.executable, "-m", "fourinarow"),
        **settings: object,
    ) -> None:
        self.folder = tempfile.TemporaryDirectory()
        self.command = [*command, "serve", "--no-browser", *options]
        self.environment = os.environ | dict.fromkeys(("XDG_DATA_HOME", "TMPDIR"), self.folder.name)
        self.environment |= {f"FOURINAROW_{k.upper()}": str(v) for k, v in settings.items()}
        self.port = 0

    def start(self) -> None:
        self.process = subprocess.Popen(
            [*self.command, "--port", str(self.port)],
            env=self.environment,
            cwd=self.folder.name,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        assert self.process.stdout is not None
        announced = re.search(r"http://[\d.]+:(\d+)", self.process.stdout.readline())
        if announced is None:
            raise RuntimeError("the server did not start")
        self.port = int(announced[1])
        self.url = f"http://127.0.0.1:{self.port}"
        deadline = time.monotonic() + STARTUP_SECONDS
        while True:
            try:
                httpx.get(f"{self.url}/healthz", timeout=STARTUP_SECONDS, verify=False)
                return
            except httpx.TransportError:
                if time.monotonic() > deadline or self.process.poll() is not None:
                    raise
                time.sleep(0.05)

    def kill(self) -> None:
        """End the server and its workers with SIGKILL."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.communicate()

    def peak_megabytes(self) -> float:
        """The most memory that the server's first process has held. Linux only."""
        return megabytes(self.process.pid, "VmHWM")

    def workers(self) -> list[int]:
        """Their process ids, if there are several. Linux only."""
        parent = self.process.pid
        children = map(int, Path(f"/proc/{parent}/task/{parent}/children").read_text().split())
        return [n for n in children if b"spawn_main" in Path(f"/proc/{n}/cmdline").read_bytes()]

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.folder.cleanup()
