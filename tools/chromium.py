"""Find a browser for the tests and benchmarks. Run as a module, it offers to install one."""

import shutil
import sys

from playwright.sync_api import Browser, Playwright, sync_playwright

from tools.installing import NotInstalledError, install, install_from_debian, is_debian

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


def install_one() -> None:
    """Debian's package on Debian, and Playwright's own build elsewhere."""
    if is_debian():
        install_from_debian("Chromium", SHELL)
    else:
        install("Chromium", [sys.executable, "-m", "playwright", "install", "chromium"])


def main() -> None:
    with sync_playwright() as running:
        try:
            if find(running) is None:
                install_one()
        except NotInstalledError as error:
            sys.exit(str(error))
        print(f"Browser: {find(running) or sys.exit('No browser could be installed.')}")


if __name__ == "__main__":
    main()
