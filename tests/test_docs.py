"""The manual names all that is public, and nothing that is gone. Its examples run as doctests."""

import re
from pathlib import Path

import pytest
import typer.main

import fourinarow
from fourinarow import cli
from fourinarow.server.app import API, create_app
from fourinarow.server.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = sorted((ROOT / "docs").rglob("*.md"))
TEXTS = {page.name: page.read_text(encoding="utf-8") for page in PAGES}
MANUAL = "\n".join(TEXTS.values())
FILES = [
    file
    for folder in ("src", "tests", "tools", "benchmarks", "deploy", ".ci", ".github")
    for file in (ROOT / folder).rglob("*")
    if "__pycache__" not in file.parts
] + list(ROOT.iterdir())
EACH_PAGE = pytest.mark.parametrize(
    "page", [ROOT / "README.md", ROOT / "CHANGELOG.md", *PAGES], ids=lambda page: page.name
)


def code_in(text):
    """The blocks and spans of code. A word of prose documents nothing."""
    found = re.findall(r"```(.*?)```|`([^`]+)`", text, flags=re.DOTALL)
    return [" ".join((block or span).split()) for block, span in found]


def unnamed(names, text):
    """Those that are not in the code of a text, or only as part of a longer name."""
    code = "\n".join(code_in(text))
    whole = r"(?<![\w/-]){}(?![\w/-])"
    return [name for name in names if not re.search(whole.format(re.escape(name)), code)]


def unlisted(names, owner, text):
    """The members that begin no span in the tables of their owner's section."""
    section = text.partition(f"\n## {owner}\n")[2].partition("\n## ")[0]
    spans = code_in("\n".join(re.findall(r"^\|[^|]*", section, flags=re.MULTILINE)))
    listed = {re.match(r"\w*", span.removeprefix(f"{owner}."))[0] for span in spans}
    return [name for name in names if name not in listed]


def prose(text):
    return re.sub(r"```.*?```", "", text, flags=re.DOTALL)


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not (anchor and target.exists()):
        return target.exists()
    headings = re.findall(r"^#+ (.*)", prose(target.read_text(encoding="utf-8")), re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def missing_sources(text, *, bare_names):
    """A path may leave out its first folders. A bare name is often a file of the reader's own."""
    spans = "\n".join(code_in(prose(text)))
    paths = re.findall(r"^(?:[a-z.][\w.-]*/)+(?:[\w-]+\.\w+)?$", spans, re.MULTILINE)
    if bare_names:
        paths += re.findall(r"^[\w-]+\.(?:py|js|html|css|svg|toml|txt|json)$", spans, re.MULTILINE)
    modules = re.findall(r"\b(?:tools|benchmarks)\.[a-z_]+", "\n".join(code_in(text)))
    paths += [module.replace(".", "/") for module in modules]
    there = "".join(f"{file.as_posix()}\n" for file in FILES)
    return [
        path
        for path in paths
        if not re.search(rf"/{re.escape(path.rstrip('/'))}(\.py)?\n", there)
        and not re.search(r"\b[A-Z]+[./]|^(static|dist)/", path)  # a pattern, or what is built
    ]


def commands(group, words="fourinarow"):
    for name, command in group.commands.items():
        yield f"{words} {name}", command
        if hasattr(command, "commands"):
            yield from commands(command, f"{words} {name}")


def test_prose_and_parts_of_longer_names_document_nothing():
    text = "Undo it: `legal_moves`, `--table-mb`, `GET /account/data`, `play(column)`."
    missing = ["Undo", "moves", "--table", "GET /account"]
    assert unnamed([*missing, "play", "--table-mb"], text) == missing
    text = "\n## Board\n| `Board.parse(key)` | `turn` |\n## Solver\n| `stop()` | |"
    assert unlisted(["parse", "key", "turn", "stop"], "Board", text) == ["key", "turn", "stop"]


def test_every_command_is_documented_on_a_page_with_its_flags():
    missing = []
    for words, command in commands(typer.main.get_command(cli.app)):
        pages = [
            text for text in TEXTS.values() if f"# {words}\n" in text or not unnamed([words], text)
        ]
        flags = [flag for each in command.params for flag in each.opts if flag[0] == "-"]
        missing += [f"{words} {flag}" for flag in unnamed(flags, "\n".join(pages))]
        missing += [] if pages else [words]
    assert missing == []


def test_every_setting_and_public_name_is_documented():
    names = [f"FOURINAROW_{name.upper()}" for name in Settings.model_fields]
    assert unnamed(names + fourinarow.__all__, MANUAL) == []


@pytest.mark.integration
def test_every_route_that_the_manual_names_is_in_openapi(tmp_path):
    paths = create_app(Settings(database=str(tmp_path / "unused"))).openapi()["paths"]
    routes = {f"{verb.upper()} {path.removeprefix(API)}" for path in paths for verb in paths[path]}
    named = set(re.findall(r"`((?:GET|POST|PUT|DELETE) /[^`]*)`", MANUAL))
    assert named
    assert named - routes == set()


@pytest.mark.parametrize("owner", ["Board", "Solver"])
def test_every_member_is_in_the_table_of_its_class(owner):
    members = [name for name in vars(getattr(fourinarow, owner)) if name[0] != "_"]
    assert unlisted(members, owner, TEXTS["library.md"]) == []


def test_a_lost_page_heading_or_source_file_is_noticed():
    links = ["#limits", "README.md#the-library", "#nowhere", "nowhere.md", "docs/nowhere.md#limits"]
    assert [link for link in links if leads_somewhere(link, ROOT / "README.md")] == links[:2]
    text = "`kernel/rules/` `board.py` `tools.book` `kernel/board.py` `oard.py` `-m tools.gone`"
    assert missing_sources(text, bare_names=True) == ["kernel/board.py", "oard.py", "tools/gone"]


@EACH_PAGE
def test_every_link_leads_to_a_file_and_its_heading(page):
    links = re.findall(r"\]\((?!http)([^)]+)", prose(page.read_text(encoding="utf-8")))
    assert [link for link in links if not leads_somewhere(link, page)] == []


@EACH_PAGE
def test_every_source_file_that_a_page_names_exists(page):
    text = page.read_text(encoding="utf-8")
    assert missing_sources(text, bare_names=page.parent.name == "develop") == []


@pytest.mark.integration
def test_every_page_that_the_source_names_exists():
    links = {
        link
        for file in FILES
        if file.is_file() and file != Path(__file__)
        for link in re.findall(rb"(?<![\w/])docs/[\w/]+\.md(?:#[\w-]+)?", file.read_bytes())
    }
    assert links
    assert [link for link in links if not leads_somewhere(link.decode(), ROOT / "README.md")] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page for page in PAGES if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []
