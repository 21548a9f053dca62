"""Install the programs that the checks need, with the consent of whoever runs them."""

import os
import platform
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from glob import glob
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


def conda_folder(package: str, system: str = "") -> Path:
    """Outside the checkout, so that every clone shares it."""
    return user_cache_path("fourinarow-checks") / system / package.replace("=", "-")


def install_from_conda_forge(what: str, package: str, *others: str, system: str = "") -> None:
    """`system` is conda's name for a platform other than this one."""
    if shutil.which("micromamba") is None:
        raise NotInstalledError(f"{what} is missing, and so is micromamba, which installs it.")
    create = ["micromamba", "create", "-y", "-q", "-p", str(conda_folder(package, system))]
    if system:
        create += ["--platform", system]
    install(what, [*create, "-c", "conda-forge", package, *others])


@dataclass(frozen=True)
class Part:
    """A file that a check needs: a command on PATH, or a pattern for its whole path."""

    name: str
    place: str
    install: Callable[[], None]

    def find(self) -> str | None:
        return next(iter(glob(self.place)), None) if "/" in self.place else shutil.which(self.place)


def from_debian(name: str, place: str, *packages: str) -> Part:
    return Part(name, place, partial(install_from_debian, name, *packages))


def from_conda_forge(name: str, path: str, package: str, *others: str, system: str = "") -> Part:
    place = str(conda_folder(package, system) / path)
    return Part(
        name, place, partial(install_from_conda_forge, name, package, *others, system=system)
    )


def offer(needs: dict[str, tuple[Part, ...]]) -> None:
    """Nothing stops here: it is the test that skips, or under CI fails, without its parts."""
    refused: set[Part] = set()
    for name, parts in needs.items():
        while (missing := [p for p in parts if p.find() is None]) and refused.isdisjoint(missing):
            try:
                missing[0].install()
            except NotInstalledError as error:
                print(error, file=sys.stderr)
            if missing[0].find() is None:
                refused.add(missing[0])
        print(f"{name}: {'missing' if missing else 'ready'}")
