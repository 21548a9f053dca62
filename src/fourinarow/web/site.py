"""Render the site. The server keeps the result in memory; the export writes it to a folder.

Every script, style and kernel lives under static/RELEASE/, where RELEASE is a hash of the whole
site. A page therefore only ever meets the files that it was rendered with. English pages are at
the root, and each other language has a folder.
"""

import hashlib
from collections.abc import Iterator, Mapping

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..coach.lessons import CHAPTERS, LESSONS
from ..coach.lessons.views import cover, drawn
from ..coach.puzzles import IDEAS
from ..content import tournaments
from ..content.boards import BOARDS, OPENINGS
from ..content.clocks import CLOCKS
from ..content.colours import COLOURS, THEMES
from ..content.lifetimes import KNOWN_DEVICE_DAYS, LOG_DAYS
from ..content.pictures import PICTURES
from ..content.reactions import REACTIONS
from ..locales.languages import TEMPLATE, TEST_LANGUAGE, Language, languages
from ..opponents.ladder import CHARACTERS, LEVELS, POND
from .assets import BOOT_SCRIPT, SOURCE, Files, modules_needed, read_assets
from .engine_files import book_notice
from .host import Host
from .loading import fetched_ahead, scripts, starts_with_kernel, stylesheets
from .pages import GAME_NAME, PAGES, Page, shared_facts
from .policy import CONTENT_SECURITY_POLICY
from .script_messages import part_for, word_files, word_paths
from .service_worker import SERVICE_WORKER, SERVICE_WORKER_SOURCE, service_worker

RELEASE_DIGITS = 12
APP_ICONS = {"art/icon-192.png", "art/icon-512.png"}  # A browser keeps its own copy of these.
NOT_FOUND_PAGE = "404.html"
SITE_ROOT = "SITE-ROOT-TO-BE-NAMED"  # until the server knows where a missing page was looked for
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
    "boards": BOARDS,
    "boot_script": BOOT_SCRIPT,
    "chapters": CHAPTERS,
    "characters": CHARACTERS,
    "clocks": CLOCKS,
    "colours": COLOURS,
    "cover": cover,
    "drawn": drawn,
    "ideas": IDEAS,
    "known_device_days": KNOWN_DEVICE_DAYS,
    "lessons": LESSONS,
    "levels": LEVELS,
    "log_days": LOG_DAYS,
    "openings": OPENINGS,
    "pictures": PICTURES,
    "pond": POND,
    "policy": CONTENT_SECURITY_POLICY,
    "reactions": REACTIONS,
    "starts_with_kernel": starts_with_kernel,
    "stylesheets": stylesheets,
    "themes": THEMES,
    "tournaments": tournaments,
}


def render(template: str, language: Language, **values: object) -> bytes:
    page = _templates.get_template(template)
    marks = {"gettext": language.gettext, "ngettext": language.ngettext}
    return page.render(language=language, **marks, **values).encode()


def pages_for(has_server: bool) -> list[Page]:
    return [page for page in PAGES if has_server or not page.needs_server]


def index_file(has_server: bool) -> str:
    """What ends a link to a page. Some static hosts refuse the address of a folder."""
    return "" if has_server else "index.html"


def site_name(host: Host, language: Language) -> str:
    return host.name or language.gettext(GAME_NAME)


def render_page(page: Page, language: Language, assets: Files, host: Host) -> bytes:
    has_server = host.server is not None
    root = "../" * (language.folder + page.path).count("/") or "./"
    index = index_file(has_server)
    config = shared_facts() | {
        "root": root,
        "languageRoot": root + language.folder,
        "indexFile": index,
        "release": UNNAMED,
        "hasServer": has_server,
        "siteName": site_name(host, language),
        "locale": language.code,
        "ahead": fetched_ahead(page, assets),
    }
    return render(
        f"{page.name}.html",
        language,
        page=page,
        host=host,
        pages=pages_for(has_server),
        config=config,
        href=lambda path: root + language.folder + path + index,
        static=f"{root}static/{UNNAMED}/",
        absolute_static=f"{SITE_ADDRESS}/static/{UNNAMED}/",
        modules=scripts(page, assets),
        words=word_paths(language, part_for(page)),
        offered=[each for each in languages() if each.code != TEST_LANGUAGE or each is language],
        translated={each.code: root + each.folder + page.path + index for each in languages()},
    )


def render_language(language: Language, assets: Files, host: Host) -> Files:
    has_server = host.server is not None
    files = {
        f"{language.folder}{page.path}index.html": render_page(page, language, assets, host)
        for page in pages_for(has_server)
    }
    root = "../" if language.folder else "./"
    # Every language is one app because all start at the English Home, which goes on to the player's
    # language. An `id` cannot say so: it counts from the origin, and the site's path is not known.
    files[f"{language.folder}manifest.webmanifest"] = render(
        "manifest.webmanifest",
        language,
        name=site_name(host, language),
        root=root,
        start=root + index_file(has_server),
        static=f"{root}static/{UNNAMED}/",
    )
    if has_server:
        files[language.folder + NOT_FOUND_PAGE] = render(
            NOT_FOUND_PAGE,
            language,
            name=site_name(host, language),
            home=SITE_ROOT,
            static=f"{SITE_ROOT}static/{UNNAMED}/",
        )
    return files


def only_online(assets: Files, host: Host) -> set[str]:
    """The pages that are not kept for offline use, and what they alone need."""

    def parts(page: Page) -> set[str]:
        modules = modules_needed(f"js/pages/{page.name}.js", assets, lazy_ones_too=True)
        return {f"{page.path}index.html", *modules, *stylesheets(page)}

    pages = pages_for(host.server is not None)
    left_out = {part for page in pages if not page.kept_offline for part in parts(page)}
    return left_out.difference(*(parts(page) for page in pages if page.kept_offline))


def release_of(files: Files, host: Host) -> str:
    catalogues = [TEMPLATE, *(each.file for each in languages() if each.file)]
    files = files | {file.name: file.read_bytes() for file in catalogues}
    # A kept page keeps its headers, so a change of who may frame it needs a new release.
    digest = hashlib.sha256(" ".join(host.frame_origins).encode())
    for path, content in sorted(files.items()):
        digest.update(f"{path} {len(content)} ".encode() + content)
    return digest.hexdigest()[:RELEASE_DIGITS]


class RenderedSite(Mapping[str, bytes]):
    """Contents by path, in the order to publish them in: assets first, the service worker last.

    A language other than English is rendered when one of its files is first asked for.
    """

    def __init__(self, host: Host) -> None:
        self._host, self._assets = host, read_assets()
        assets, english = self._assets, languages()[0]
        if host.logo:
            assets[host.logo_asset] = host.logo.read_bytes()
        pages = render_language(english, assets, host)
        self._release = release_of(assets | pages, host)
        self._static = f"static/{self._release}/"

        worker = assets.pop(SERVICE_WORKER_SOURCE)
        left_out = only_online(assets, host) | APP_ICONS | {NOT_FOUND_PAGE}
        kept_words = {
            each: [self._static + path for path in word_paths(each, "rest")] for each in languages()
        }
        worker = service_worker(
            worker,
            self._release,
            [self._static + path for path in assets if path not in left_out],
            [path for path in pages if path not in left_out],
            kept_words,
        )
        shared = {self._static + path: each for path, each in assets.items()}
        shared["book-notice.txt"] = book_notice()
        self._files = shared | self._named(pages) | {SERVICE_WORKER: worker}
        self._languages = {
            self._static + path: each for each in languages() for path in word_paths(each)
        }
        self._languages |= {each.folder + path: each for each in languages() for path in pages}
        self._paths = dict.fromkeys([*shared, *self._languages, SERVICE_WORKER])

    def _named(self, pages: Files) -> Files:
        release = self._release.encode()
        return {path: page.replace(UNNAMED.encode(), release) for path, page in pages.items()}

    def __getitem__(self, path: str) -> bytes:
        if path not in self._files:
            language = self._languages[path]
            words = word_files(language, self._assets)
            self._files |= {self._static + name: each for name, each in words.items()}
            self._files |= self._named(render_language(language, self._assets, self._host))
        return self._files[path]

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)
