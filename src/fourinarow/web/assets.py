"""The scripts, styles and art that the pages load, and which scripts need which."""

import json
import posixpath
import re
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

from ..coach.puzzles import puzzle_parts
from .engine_files import release_assets
from .pages import PLAY, Page, generated_data

Files = dict[str, bytes]
"""Contents by path."""

SOURCE = Path(__file__).parent
BOOT_SOURCE = SOURCE / "js/boot.js"
BOOT_SCRIPT: str = jsmin(BOOT_SOURCE.read_text("utf-8"))
"""It is in every page, since all else would wait a round trip for it."""
PLAY_SHEET = "css/first-game.css"
STATIC_IMPORT = re.compile(rb'(?:from|import)"(\.[^"]+)"')
ANY_IMPORT = re.compile(rb'(?:from|import\(?)"(\.[^"]+)"')


def files_in(folder: Path, suffix: str = ".*") -> list[Path]:
    return sorted(folder.rglob(f"[!.]*{suffix}"))


def sheets_of(page: Page) -> list[str]:
    return [f"css/{each}.css" for each in ("common", *page.styles)]


def read_assets() -> Files:
    """Comments are dropped, and each folder of styles becomes one file. Nothing is compiled."""
    assets = {f"art/{path.name}": path.read_bytes() for path in files_in(SOURCE / "art")}
    for path in files_in(SOURCE / "js", ".js"):
        if path != BOOT_SOURCE:
            assets[path.relative_to(SOURCE).as_posix()] = jsmin(path.read_bytes())
    for folder in sorted((SOURCE / "css").glob("[!.]*")):
        styles = (path.read_bytes() for path in files_in(folder, ".css"))
        assets[f"css/{folder.name}.css"] = cssmin(b"".join(styles))
    assets[PLAY_SHEET] = b"".join(assets[each] for each in sheets_of(PLAY))
    for name, data in generated_data().items():
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        assets[f"js/generated/{name}.js"] = f"export const data={text};".encode()
    return assets | puzzle_parts() | release_assets()


def modules_needed(
    entry: str, assets: Files, lazy_ones_too: bool = False, apart_from: tuple[str, ...] = ()
) -> list[str]:
    """A script and all that it imports."""
    needed = [entry]
    for module in needed:
        for relative in (ANY_IMPORT if lazy_ones_too else STATIC_IMPORT).findall(assets[module]):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative.decode()))
            if path not in needed and path not in apart_from:
                needed.append(path)
    return needed
