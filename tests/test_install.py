"""The package works when installed away from the checkout."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.screen import column, expect_discs, open_game
from tools.local_server import LocalServer

ROOT = Path(__file__).parents[1]


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *arguments], check=True)


def wheel(folder):
    uv("build", "--out-dir", folder, ROOT)  # by way of the sdist
    return next(folder.glob("*.whl"))


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, lambda _: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_an_installed_package_serves_a_game(source, tmp_path, device):
    venv = tmp_path / "venv"
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, source(tmp_path))
    with LocalServer(command=[venv / "bin/fourinarow"]) as server:
        page = device(server.url)
        open_game(page, "expert")
        column(page, 4).click()
        expect_discs(page, 2)
