"""Usage: python -m tools.compile_kernel KERNEL_DIR OUTPUT_DIR"""

import platform
import sys
import sysconfig
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from .building import build


def python_machine() -> str:
    """Windows on ARM also runs an x86-64 Python, which can load only an x86-64 library."""
    windows = platform.system() == "Windows"
    return sysconfig.get_platform().removeprefix("win-") if windows else platform.machine()


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    source, destination = (Path(argument).resolve() for argument in sys.argv[1:])
    job = source, destination, platform.system(), python_machine()
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        wide = pool.submit(build, *job, is_wide=True)
        build(*job, is_wide=False)
        wide.result()
