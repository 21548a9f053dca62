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

from .engine_files import lasting_files, release_assets
from .offline import SERVICE_WORKER, SERVICE_WORKER_SOURCE, service_worker
from .pages import PAGES, Page, generated_data, shared_facts
from .policy import CONTENT_SECURITY_POLICY
from .reactions import REACTIONS

Files = dict[str, bytes]
"""Contents by path from the site's root."""

SOURCE = Path(__file__).parent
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
    assets = {
        path.relative_to(SOURCE).as_posix(): path.read_bytes()
        for folder in ("js", "css", "art")
        for path in sorted((SOURCE / folder).rglob("[!.]*.*"))
        if path.suffix != ".ts"
    }
    for name, data in generated_data().items():
        assets[f"js/generated/{name}.js"] = f"export const data = {json.dumps(data)};".encode()
    return assets | release_assets()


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

    script = files.pop(f"static/{release}/{SERVICE_WORKER_SOURCE}")
    return files | {SERVICE_WORKER: service_worker(script, release, files)}


def render_site(has_server: bool) -> Files:
    assets = read_assets()
    digest = hashlib.sha256()
    for path, content in sorted(render_release(assets, "unnamed", has_server).items()):
        digest.update(f"{path} {len(content)} ".encode() + content)
    return lasting_files() | render_release(assets, digest.hexdigest()[:RELEASE_DIGITS], has_server)
