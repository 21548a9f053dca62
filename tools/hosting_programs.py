"""Caddy, PgBouncer and systemd's checker, for the slow tests. As a module, it offers them."""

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
    return shutil.which(
        program, path=f"{folder}/bin:{folder}/usr/bin:{folder}/usr/sbin"
    ) or shutil.which(program)


def unpack_from_debian(what: str, package: str) -> None:
    """Installing Debian's package would start a server."""
    folder = str(conda_folder(package))
    unpack = 'cd "$0" && apt-get download -qq "$1" && dpkg-deb -x ./*.deb . && rm ./*.deb'
    install(what, ["mkdir", "-p", folder], ["sh", "-c", unpack, folder, package])


def install_caddy() -> None:
    if shutil.which("micromamba") or not is_debian():
        install_from_conda_forge("Caddy", "caddy")
        return
    unpack_from_debian("Caddy", "caddy")


def install_pooler() -> None:
    install_from_debian("PgBouncer", "libevent-2.1-7", "libc-ares2")
    unpack_from_debian("PgBouncer", "pgbouncer")


def install_systemd() -> None:
    install_from_debian("systemd-analyze", "systemd")


def main() -> None:
    """Nothing stops here: it is the test that skips, or under CI fails, without its program."""
    ways = {"caddy": install_caddy, "pgbouncer": install_pooler, "systemd-analyze": install_systemd}
    for program, obtain in ways.items():
        try:
            if find(program) is None:
                obtain()
        except NotInstalledError as error:
            print(error, file=sys.stderr)
        print(f"{program}: {'ready' if find(program) else 'missing'}")


if __name__ == "__main__":
    main()
