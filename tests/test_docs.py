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
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)


def commands(group, words="fourinarow"):
    for name, command in group.commands.items():
        yield f"{words} {name}", command
        if hasattr(command, "commands"):
            yield from commands(command, f"{words} {name}")


def test_every_command_and_flag_is_documented():
    for words, command in commands(typer.main.get_command(cli.app)):
        assert words in MANUAL
        for flag in (flag for each in command.params for flag in each.opts if flag[0] == "-"):
            assert re.search(rf"[` \[]{flag}\b", MANUAL), f"{words} {flag}"


def test_every_setting_route_and_public_name_is_documented(tmp_path):
    routes = create_app(Settings(database=str(tmp_path / "unused"))).openapi()["paths"]
    names = [f"FOURINAROW_{name.upper()}" for name in Settings.model_fields]
    names += [route.removeprefix(API) for route in routes] + fourinarow.__all__
    names += [name for each in (fourinarow.Board, fourinarow.Solver) for name in vars(each)]
    assert [name for name in names if name[0] != "_" and name not in MANUAL] == []


@pytest.mark.parametrize("page", [ROOT / "README.md", *PAGES], ids=lambda page: page.name)
def test_every_link_between_pages_leads_somewhere(page):
    for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target
