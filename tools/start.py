"""`make run` for a machine with no make: set up, then open the game.

Usage: py tools/start.py [ARGUMENTS OF fourinarow serve]
"""

import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
INSTALLED = VENV / "installed"  # the Makefile's mark too
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def is_installed() -> bool:
    sources = [ROOT / "pyproject.toml", ROOT / "constraints.txt"]
    for folder in ("tools/compile_kernel", "src/fourinarow/kernel"):
        sources += (ROOT / folder).rglob("*.py")
    newest = max(source.stat().st_mtime for source in sources)
    return INSTALLED.exists() and INSTALLED.stat().st_mtime >= newest


def install() -> None:
    print("Installing the game and compiling its engine. This takes about a minute.", flush=True)
    if not INSTALLED.exists():
        venv.main([str(VENV)])
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if status := subprocess.call([*pip, "-c", "constraints.txt", "-e", "."], cwd=ROOT):
        sys.exit(status)
    INSTALLED.touch()


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Python 3.11 or later is needed.")
    if not is_installed():
        install()
    signal.signal(signal.SIGINT, lambda *_: None)  # the server gets Ctrl+C too, and ends in order
    sys.exit(subprocess.call([PYTHON, "-m", "fourinarow", "serve", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
