"""Run the scripts' own tests, `*.test.js`, with the Node that Playwright brings.

`-k summary` chooses one file. support/device.js is where a test begins.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import playwright
import pytest

from tests.web.js.library import answers
from tools.local_server import LocalServer

HERE = Path(__file__).parent
NODE = Path(playwright.__file__).parent / "driver/node"
OPTIONS = ("--experimental-vm-modules", "--no-warnings", "--test-reporter=spec")
FILES = sorted(path.relative_to(HERE).as_posix() for path in HERE.rglob("*.test.js"))
WITH_SERVER = [file for file in FILES if file.endswith(".server.test.js")]
AS_HOST = [file for file in FILES if file.endswith(".host.test.js")]
SEARCH_FOR_LONG = {"engine/opponent.test.js", "engine/solver.test.js", "modes/review/mode.test.js"}
TAKE_LONG = {
    *(
        f"account/{name}.server.test.js"
        for name in ("contact", "file", "offer", "pupils", "session")
    ),
    "views/account/recovery-code.server.test.js",
    "views/teacher/page.server.test.js",
    "modes/review/mode.test.js",
}


def marked(file):
    marks = [pytest.mark.integration] * (file in SEARCH_FOR_LONG)
    return pytest.param(file, marks=marks + [pytest.mark.slow] * (file in TAKE_LONG))


IN_AN_EXPORT = [marked(file) for file in FILES if file not in WITH_SERVER + AS_HOST]


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    file = tmp_path_factory.mktemp("library") / "answers.json"
    file.write_text(json.dumps(answers()))
    return file


def run(file, site, library, **more):
    done = subprocess.run(
        [NODE, *OPTIONS, HERE / file],
        env=os.environ | {"SITE": f"{site}/", "LIBRARY": str(library)} | more,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode:
        pytest.fail(done.stdout + done.stderr, pytrace=False)


@pytest.mark.xdist_group("export")  # which is then rendered once
@pytest.mark.parametrize("file", IN_AN_EXPORT)
def test_in_an_export(file, export, library):
    run(file, export.as_uri(), library)


@pytest.mark.parametrize("file", [marked(file) for file in WITH_SERVER])
def test_with_a_server(file, server, library):
    run(file, server.url, library)


@pytest.mark.slow
@pytest.mark.parametrize("file", AS_HOST)
def test_as_the_host(file, library, tmp_path):
    """With a server of its own, whose database the test may replace."""
    database = tmp_path / "game.sqlite"
    with LocalServer(database=database, sign_ups_per_hour=1000) as own:
        run(file, own.url, library, DATABASE=str(database), PYTHON=sys.executable)
