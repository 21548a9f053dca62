"""Render the site. The server keeps the result in memory; the export writes it to a folder.

Every script, style and kernel lives under static/RELEASE/, where RELEASE is a hash of the whole
site. A page therefore only ever meets the files that it was rendered with. English pages are at
the root, and each other language has a folder.
"""

import hashlib

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..colours import COLOURS, THEMES
from ..ladder import CHARACTERS, LEVELS
from ..locales.languages import Language, languages
from .assets import SOURCE, Files, modules_needed, read_assets
from .clocks import CLOCKS
from .engine_files import lasting_files
from .lessons import CHAPTERS, LESSONS
from .offline import SERVICE_WORKER, SERVICE_WORKER_SOURCE, service_worker
from .pages import PAGES, Page, shared_facts
from .pictures import PICTURES
from .policy import CONTENT_SECURITY_POLICY
from .reactions import REACTIONS
from .script_messages import translations_for

RELEASE_DIGITS = 12
UNNAMED = "RELEASE-TO-BE-NAMED"  # until the hash is known
SITE_ADDRESS = "SITE-ADDRESS-TO-BE-NAMED"  # until the server knows how a page was asked for

_templates = Environment(
    loader=FileSystemLoader(SOURCE / "templates"),
    extensions=["jinja2.ext.i18n"],
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
_templates.globals |= {
    "chapters": CHAPTERS,
    "characters": CHARACTERS,
    "clocks": CLOCKS,
    "colours": COLOURS,
    "lessons": LESSONS,
    "levels": LEVELS,
    "pictures": PICTURES,
    "policy": CONTENT_SECURITY_POLICY,
    "reactions": REACTIONS,
    "themes": THEMES,
}


def render(template: str, language: Language, **values: object) -> bytes:
    page = _templates.get_template(template)
    return page.render(language=language, gettext=language.gettext, **values).encode()


def pages_for(has_server: bool) -> list[Page]:
    return [page for page in PAGES if has_server or not page.needs_server]


def index_file(has_server: bool) -> str:
    """What ends a link to a page. Some static hosts refuse the address of a folder."""
    return "" if has_server else "index.html"


def render_page(page: Page, language: Language, assets: Files, has_server: bool) -> bytes:
    root = "../" * (language.folder + page.path).count("/") or "./"
    entry, index = f"js/pages/{page.name}.js", index_file(has_server)
    config = shared_facts() | {
        "root": root,
        "languageRoot": root + language.folder,
        "indexFile": index,
        "release": UNNAMED,
        "hasServer": has_server,
        "locale": language.code,
        "messages": translations_for(modules_needed(entry, assets, lazy_ones_too=True), language),
    }
    return render(
        f"{page.name}.html",
        language,
        page=page,
        pages=pages_for(has_server),
        config=config,
        href=lambda path: root + language.folder + path + index,
        static=f"{root}static/{UNNAMED}/",
        absolute_static=f"{SITE_ADDRESS}/static/{UNNAMED}/",
        modules=modules_needed(entry, assets),
        translated={each.code: root + each.folder + page.path + index for each in languages()},
    )


def render_language(language: Language, assets: Files, has_server: bool) -> Files:
    files = {
        f"{language.folder}{page.path}index.html": render_page(page, language, assets, has_server)
        for page in pages_for(has_server)
    }
    root = "../" if language.folder else "./"
    files[f"{language.folder}manifest.webmanifest"] = render(
        "manifest.webmanifest",
        language,
        root=root,
        start=root + index_file(has_server),
        static=f"{root}static/{UNNAMED}/",
    )
    return files


def render_site(has_server: bool) -> Files:
    """Assets come first and the service worker last, which is the order to publish them in."""
    assets = read_assets()
    english, *others = (render_language(each, assets, has_server) for each in languages())
    pages = english | {path: page for language in others for path, page in language.items()}
    if has_server:
        pages["404.html"] = render("404.html", languages()[0])

    digest = hashlib.sha256()
    for path, content in sorted((assets | pages).items()):
        digest.update(f"{path} {len(content)} ".encode() + content)
    release = digest.hexdigest()[:RELEASE_DIGITS]

    worker = assets.pop(SERVICE_WORKER_SOURCE)
    files = {f"static/{release}/{path}": content for path, content in assets.items()}
    # A browser copies the app's icons when it installs it, so those need not be kept.
    kept_offline = [path for path in (*files, *english) if not path.endswith(".png")]
    files |= {
        path: page.replace(UNNAMED.encode(), release.encode()) for path, page in pages.items()
    }
    return lasting_files() | files | {SERVICE_WORKER: service_worker(worker, release, kept_offline)}
