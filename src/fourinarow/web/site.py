"""Render the site. The server keeps the result in memory; the export writes it to a folder.

Every script, style and kernel lives under static/RELEASE/, where RELEASE is a hash of the whole
site. A page therefore only ever meets the files that it was rendered with.
"""

import hashlib
import json
import posixpath
import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..engine.book import BOOK_FILE
from ..engine.loader import BUILD_FOLDER, open_library
from .pages import BOOK_PATH, PAGES, REACTIONS, Page, generated_data, shared_facts
from .policy import CONTENT_SECURITY_POLICY

Files = dict[str, bytes]
"""Contents by path from the site's root."""

SOURCE = Path(__file__).parent
SERVICE_WORKER = "service-worker.js"
SERVICE_WORKER_HEADER = b"// Four in a Row"
RELEASE_DIGITS = 12
STATIC_IMPORT = re.compile(rb'^(?:import|}) (?:.*from )?"(\.[^"]+)";', re.MULTILINE)

_templates = Environment(
    loader=FileSystemLoader([SOURCE / "templates", SOURCE / "art"]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}  # and keys in their order


def read_assets() -> Files:
    open_library()  # The WebAssembly is built with it, so this refuses a stale or missing build.
    assets = {
        path.relative_to(SOURCE).as_posix(): path.read_bytes()
        for folder in ("js", "css", "art")
        for path in sorted((SOURCE / folder).rglob("[!.]*.*"))
        if path.suffix != ".ts"
    }
    for name, data in generated_data().items():
        assets[f"js/generated/{name}.js"] = f"export const data = {json.dumps(data)};".encode()
    return assets | {path.name: path.read_bytes() for path in Path(BUILD_FOLDER).glob("*.wasm")}


def modules_needed(entry: str, assets: Files) -> list[str]:
    """A script and all that it imports, so that a page can fetch them side by side."""
    needed = [entry]
    for module in needed:
        for relative in STATIC_IMPORT.findall(assets[module]):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative.decode()))
            if path not in needed:
                needed.append(path)
    return needed


def pages_for(has_server: bool) -> list[Page]:
    return [page for page in PAGES if has_server or not page.needs_server]


def render_page(page: Page, assets: Files, release: str, has_server: bool) -> bytes:
    root = "../" * page.path.count("/") or "./"
    html = _templates.get_template(f"{page.name}.html").render(
        page=page,
        pages=pages_for(has_server),
        root=root,
        static=f"{root}static/{release}/",
        modules=modules_needed(f"js/pages/{page.name}.js", assets),
        config=shared_facts() | {"root": root, "release": release, "hasServer": has_server},
        reactions=REACTIONS,
        policy=CONTENT_SECURITY_POLICY,
    )
    return html.encode()


def render_release(assets: Files, release: str, has_server: bool) -> Files:
    files = {f"static/{release}/{path}": content for path, content in assets.items()}
    for page in pages_for(has_server):
        files[f"{page.path}index.html"] = render_page(page, assets, release, has_server)
    manifest = _templates.get_template("manifest.webmanifest").render(static=f"static/{release}/")
    files["manifest.webmanifest"] = manifest.encode()

    script = files.pop(f"static/{release}/js/workers/{SERVICE_WORKER}")
    listing = json.dumps({"id": release, "files": sorted(files)})
    files[SERVICE_WORKER] = (
        SERVICE_WORKER_HEADER + f"\nconst RELEASE = {listing};\n".encode() + script
    )
    return files


def render_site(has_server: bool) -> Files:
    assets = read_assets()
    digest = hashlib.sha256()
    for path, content in sorted(render_release(assets, "unnamed", has_server).items()):
        digest.update(f"{path} {len(content)} ".encode() + content)
    book = Path(BOOK_FILE)
    on_demand = {
        BOOK_PATH: book.read_bytes(),
        "book-notice.txt": book.with_name("NOTICE").read_bytes(),
    }
    return on_demand | render_release(assets, digest.hexdigest()[:RELEASE_DIGITS], has_server)
