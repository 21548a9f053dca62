"""The manual names everything that is public. Its Python examples run as doctests."""

import re
from pathlib import Path

import pytest
import typer.main

import fourinarow
from fourinarow import cli
from fourinarow.server.app import API, create_app
from fourinarow.server.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = sorted((ROOT / "docs").glob("*.md"))
TEXTS = {page.name: page.read_text(encoding="utf-8") for page in PAGES}
MANUAL = "\n".join(TEXTS.values())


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


def test_every_setting_route_and_public_name_is_documented(tmp_path):
    routes = create_app(Settings(database=str(tmp_path / "unused"))).openapi()["paths"]
    names = [f"FOURINAROW_{name.upper()}" for name in Settings.model_fields]
    names += [
        f"{verb.upper()} {path.removeprefix(API)}" for path in routes for verb in routes[path]
    ]
    assert unnamed(names + fourinarow.__all__, MANUAL) == []


@pytest.mark.parametrize("owner", ["Board", "Solver"])
def test_every_member_is_in_the_table_of_its_class(owner):
    members = [name for name in vars(getattr(fourinarow, owner)) if name[0] != "_"]
    assert unlisted(members, owner, TEXTS["library.md"]) == []


@pytest.mark.parametrize("page", [ROOT / "README.md", *PAGES], ids=lambda page: page.name)
def test_every_link_between_pages_leads_somewhere(page):
    for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target
