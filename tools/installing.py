"""Install the programs that the checks need, with the consent of whoever runs them."""

import os
import platform
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path


class NotInstalledError(Exception):
    """The message says why, and what to run instead."""


def is_ci() -> bool:
    return os.environ.get("CI") == "true"


def is_debian() -> bool:
    """Debian itself: Ubuntu's browser packages only lead to snaps."""
    return (
        shutil.which("apt-get") is not None and platform.freedesktop_os_release()["ID"] == "debian"
    )


def install(what: str, *commands: list[str]) -> None:
    """Run the commands if this is CI, or if the person at the terminal agrees."""
    advice = f"{what} is missing. This installs it:\n  " + " && ".join(map(shlex.join, commands))
    if not is_ci():
        if not sys.stdin.isatty():
            raise NotInstalledError(advice)
        print(f"{advice}\nRun it now? [y/N] ", end="", flush=True)
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise NotInstalledError(f"{what} was not installed.")
    for command in commands:
        if subprocess.run(command).returncode:
            raise NotInstalledError(f"{what} was not installed: `{shlex.join(command)}` failed.")


def install_from_debian(what: str, *packages: str) -> None:
    if not is_debian():
        raise NotInstalledError(f"{what} is missing. On Debian it is: {' '.join(packages)}")
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    adding = [*apt, "install", "-y", "-qq", "--no-install-recommends", *packages]
    install(what, [*apt, "update", "-qq"], adding)


def conda_folder(package: str) -> Path:
    """Outside the checkout, so that every clone shares it."""
    return user_cache_path("fourinarow-checks") / package.replace("=", "-")


def install_from_conda_forge(what: str, package: str) -> None:
    if shutil.which("micromamba") is None:
        raise NotInstalledError(f"{what} is missing, and so is micromamba, which installs it.")
    folder = str(conda_folder(package))
    install(what, ["micromamba", "create", "-y", "-q", "-p", folder, "-c", "conda-forge", package])
