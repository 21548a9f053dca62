import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.integration

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("module", "imported", "contract"),
    [
        ("notation/moves.py", "board", "Imports point one way"),
        (
            "server/accounts/names.py",
            "server.points.results",
            "The server's subjects point one way",
        ),
        ("server/games/actions.py", "server.games.referee", "No package has a cycle"),
        ("kernel/chance.py", "errors", "The kernel stands alone"),
    ],
)
def test_an_import_in_the_wrong_direction_breaks_a_contract(module, imported, contract, tmp_path):
    no_data = shutil.ignore_patterns("__pycache__", "lib", "data", "js")
    copy = shutil.copytree(ROOT / "src/fourinarow", tmp_path / "fourinarow", ignore=no_data)
    with (copy / module).open("a") as file:
        file.write(f"import fourinarow.{imported}\n")
    result = subprocess.run(
        [Path(sys.executable).with_name("lint-imports"), "--config", ROOT / "pyproject.toml"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    assert f"{contract} BROKEN" in result.stdout
