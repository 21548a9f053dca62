import shutil
from pathlib import Path

import pytest

import fourinarow
from tests.support.commands import python

pytestmark = pytest.mark.integration

PLAY = "import fourinarow as f; print(f.choose_move(f.Board.parse('121212'), 'normal'))"


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(Path(fourinarow.__file__).parent, tmp_path / "fourinarow")


def test_an_edited_kernel_makes_the_build_stale(copy):
    assert python("-c", PLAY, cwd=copy.parent).stdout == "0\n"
    with (copy / "kernel/levels/choice.py").open("a") as source:
        source.write("# edited\n")
    assert "kernel is stale" in python("-c", PLAY, cwd=copy.parent).stderr


def test_the_interpreted_kernel_runs_only_on_request(copy):
    shutil.rmtree(copy / "lib")
    assert "kernel did not load" in python("-c", PLAY, cwd=copy.parent).stderr
    assert python("-c", PLAY, cwd=copy.parent, FOURINAROW_KERNEL="interpreted").stdout == "0\n"


def test_the_library_loads_no_web_framework():
    loaded = python("-c", "import sys, fourinarow; print(*sys.modules)").stdout.split()
    assert "fourinarow.board" in loaded
    assert not {"fastapi", "jinja2", "typer", "numba", "numpy"} & set(loaded)
