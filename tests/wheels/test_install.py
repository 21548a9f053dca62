"""The package works when installed away from the checkout."""

import subprocess
import sys
from pathlib import Path

import pytest
from packaging.tags import sys_tags
from packaging.utils import parse_wheel_filename

from tests.support.screen import column, expect_discs, open_game
from tools.local_server import LocalServer

ROOT = Path(__file__).parents[2]


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *arguments], check=True)


def wheel(request):
    """The one whose tag this machine accepts."""
    accepted, dist = set(sys_tags()), request.getfixturevalue("dist")
    return [file for file in dist.glob("*.whl") if parse_wheel_filename(file.name)[3] & accepted]


def git(_request):
    return [f"git+{ROOT.as_uri()}"]


@pytest.mark.slow
@pytest.mark.parametrize("source", [pytest.param(wheel, marks=pytest.mark.thorough), git])
def test_an_installed_package_serves_a_game(source, request, tmp_path, device):
    venv = tmp_path / "venv"
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, *source(request))
    with LocalServer(command=[venv / "bin/fourinarow"]) as server:
        page = device(server.url)
        open_game(page, "expert")
        column(page, 4).click()
        expect_discs(page, 2)
