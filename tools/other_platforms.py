"""Pythons for ARM under qemu and for Windows under Wine. As a module, it offers to install them."""

import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tools.installing import Part, from_conda_forge, from_debian, offer

QEMU = from_debian("qemu", "qemu-aarch64", "qemu-user")
ARM_PYTHON = from_conda_forge(
    "Python for ARM", "bin/python", "python=3.12", "sysroot_linux-aarch64", system="linux-aarch64"
)
WINE = from_debian("Wine", "wine", "wine", "wine64")
# Python 3.12 crashes in Wine 8.
WINDOWS_PYTHON = from_conda_forge(
    "Python for Windows", "python.exe", "python=3.11", system="win-64"
)


def output_of(command: list[str], folder: Path, script: str, **environment: str) -> str:
    """What a Python prints for the script, importing from `folder` and its own library alone."""
    result = subprocess.run(
        [*command, "-E", "-S", "-"],
        input=script,
        cwd=folder,
        env=os.environ | environment,
        capture_output=True,  # under Wine, Python cannot start with a file as its stderr
        text=True,
    )
    sys.stderr.write(result.stderr)
    result.check_returncode()
    return result.stdout


def natively(folder: Path, script: str) -> str:
    return output_of([sys.executable], folder, script)


def under_qemu(folder: Path, script: str) -> str:
    sysroot = str(Path(ARM_PYTHON.place).parents[1] / "aarch64-conda-linux-gnu/sysroot")
    return output_of([QEMU.place, "-L", sysroot, ARM_PYTHON.place], folder, script)


def under_wine(folder: Path, script: str) -> str:
    with tempfile.TemporaryDirectory() as prefix:
        settings = {
            "WINEPREFIX": prefix,
            "WINEPATH": str(Path(WINDOWS_PYTHON.place).parent / "Library/bin"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # no downloads, no menus
        }
        run = partial(subprocess.run, env=os.environ | settings)
        try:
            run([WINE.place, "winecfg", "-v", "win10"], check=True)
            return output_of([WINE.place, WINDOWS_PYTHON.place], folder, script, **settings)
        finally:
            run(["wineserver", "--kill"])  # this prefix's alone
            run(["wineserver", "--wait"])


@dataclass(frozen=True)
class Emulator:
    run: Callable[[Path, str], str]
    parts: tuple[Part, ...]


EMULATORS = {
    "qemu": Emulator(under_qemu, (QEMU, ARM_PYTHON)),
    "wine": Emulator(under_wine, (WINE, WINDOWS_PYTHON)),
}
CAN_EMULATE = (platform.system(), platform.machine()) == ("Linux", "x86_64")


if __name__ == "__main__" and CAN_EMULATE:
    offer({name: emulator.parts for name, emulator in EMULATORS.items()})
