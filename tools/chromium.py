"""Find a browser for the tests and benchmarks. Run as a module, it offers to install one."""

import functools
import html
import os
import shutil
import sys
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

from tools.installing import NotInstalledError, install, install_from_debian, is_debian

SHELL = "chromium-headless-shell"  # Chromium with no window frame opens a page in half the time.
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
FLAGS = ("--disable-quic", "--disable-gpu")  # Emulating a GPU only slows the tests.
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
# Noto Sans is as tall as a system's font gets, and Montserrat is a wide one for tests to ask for.
FONT_PACKAGES = ("fontpkg_noto_sans", "fontpkg_montserrat")
FONTS_CONF = """<fontconfig>
  {folders}
  <cachedir>{cache}</cachedir>
  <match><edit name="family" mode="append_last"><string>Noto Sans</string></edit></match>
</fontconfig>"""


def find(playwright: Playwright) -> str | None:
    candidates = (*NAMES, MAC_CHROME, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)


@functools.cache
def pinned_fonts() -> TemporaryDirectory[str]:
    """A folder whose fonts.conf offers the fonts in constraints.txt, and none of the machine's."""
    folder = TemporaryDirectory()
    folders = "".join(f"<dir>{html.escape(str(files(each)))}</dir>" for each in FONT_PACKAGES)
    settings = FONTS_CONF.format(folders=folders, cache=html.escape(folder.name))
    Path(folder.name, "fonts.conf").write_text(settings, "utf-8")
    return folder


def options(playwright: Playwright, *arguments: str, system_fonts: bool = False) -> dict[str, Any]:
    """macOS has no fontconfig, and draws the pages in the system font that every Mac has."""
    path = find(playwright)
    if path is None:
        raise RuntimeError("No Chromium or Chrome was found. `make test` installs one.")
    fonts = {} if system_fonts else {"FONTCONFIG_FILE": f"{pinned_fonts().name}/fonts.conf"}
    return {"executable_path": path, "args": [*FLAGS, *arguments], "env": {**os.environ, **fonts}}


def launch(playwright: Playwright, *arguments: str, system_fonts: bool = False) -> Browser:
    return playwright.chromium.launch(**options(playwright, *arguments, system_fonts=system_fonts))


def launch_on_disk(playwright: Playwright, folder: Path, **context: Any) -> BrowserContext:
    """A browser that stores in a folder, as a real one does. `launch` keeps it all in memory."""
    return playwright.chromium.launch_persistent_context(folder, **options(playwright), **context)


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
