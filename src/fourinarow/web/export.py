"""Write the site to a folder, for any static host."""

import shutil
from pathlib import Path

from .host import Host
from .service_worker import SERVICE_WORKER, SERVICE_WORKER_HEADER
from .site import RELEASE_DIGITS, RenderedSite


def holds_an_export(folder: Path) -> bool:
    worker = folder / SERVICE_WORKER
    return worker.is_file() and worker.read_bytes().startswith(SERVICE_WORKER_HEADER)


def export_site(folder: Path, host: Host) -> int:
    """Replace an earlier export, but nobody else's files. Returns the number of files written."""
    files = RenderedSite(host._replace(server=None))
    outdated: list[Path] = []
    if holds_an_export(folder):
        releases = folder.glob("static/" + "[0-9a-f]" * RELEASE_DIGITS)
        outdated = [old for old in releases if f"static/{old.name}/kernel.wasm" not in files]
        outdated += folder.glob("static/book-097c2ed4.bin")  # An export of 0.1 holds these 3.5 MB.
    elif taken := [path for path in files if (folder / path).exists()]:
        raise FileExistsError(f"{taken[0]} is there already, and is not from an export")

    # Assets come first and the service worker last, so a live host never names a missing file.
    for path, content in files.items():
        target = folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
    for old in outdated:
        if old.is_dir():
            shutil.rmtree(old)
        else:
            old.unlink()
    return len(files)
