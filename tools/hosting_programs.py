"""Caddy and systemd's checker, for the slow tests. Run as a module, it offers to install them."""

import shutil
import sys

from tools.installing import (
    NotInstalledError,
    conda_folder,
    install,
    install_from_conda_forge,
    install_from_debian,
    is_debian,
)


def find(program: str) -> str | None:
    folder = conda_folder(program)
    return shutil.which(program, path=f"{folder}/bin:{folder}/usr/bin") or shutil.which(program)


def install_caddy() -> None:
    if shutil.which("micromamba") or not is_debian():
        install_from_conda_forge("Caddy", "caddy")
        return
    # Only unpacked: installing Debian's package would start a web server on port 80.
    folder = str(conda_folder("caddy"))
    unpack = 'cd "$0" && apt-get download -qq caddy && dpkg-deb -x caddy_*.deb . && rm caddy_*.deb'
    install("Caddy", ["mkdir", "-p", folder], ["sh", "-c", unpack, folder])


def install_systemd() -> None:
    install_from_debian("systemd-analyze", "systemd")


def main() -> None:
    """Nothing stops here: it is the test that skips, or under CI fails, without its program."""
    for program, obtain in {"caddy": install_caddy, "systemd-analyze": install_systemd}.items():
        try:
            if find(program) is None:
                obtain()
        except NotInstalledError as error:
            print(error, file=sys.stderr)
        print(f"{program}: {'ready' if find(program) else 'missing'}")


if __name__ == "__main__":
    main()
