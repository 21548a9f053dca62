"""Find a browser for the tests and benchmarks. Run as a module, it installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

SHELL = "chromium-headless-shell"  # Chromium with no window frame opens a page in half the time.
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
FLAGS = ("--disable-quic", "--disable-gpu")  # Emulating a GPU only slows the tests.
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


def find(playwright: Playwright) -> str | None:
    candidates = (*NAMES, MAC_CHROME, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)


def launch(playwright: Playwright, *arguments: str) -> Browser:
    path = find(playwright)
    if path is None:
        raise RuntimeError("No Chromium or Chrome was found. `make test` installs one.")
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, *arguments])


def install() -> None:
    """Debian's package where we may install it, and Playwright's own build elsewhere."""
    is_debian = Path("/etc/debian_version").exists() and not Path("/etc/lsb-release").exists()
    if is_debian and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", SHELL], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    with sync_playwright() as running:
        if find(running) is None:
            install()
        print(f"Browser: {find(running) or sys.exit('No browser could be installed.')}")
