"""`tools/start.py`, beside a stand-in for the game that takes no time to build."""

import shutil
import subprocess
import sys

import pytest

STAND_IN = {
    "constraints.txt": "",
    "tools/compile_kernel/__main__.py": "",
    "src/fourinarow/kernel/rules/moves.py": "",
    "src/fourinarow/__init__.py": "",
    "src/fourinarow/__main__.py": "import sys; print(sys.argv[1:]); sys.exit(7)",
    "pyproject.toml": """
        build-system = { requires = ["hatchling"], build-backend = "hatchling.build" }
        project = { name = "fourinarow", version = "0" }
    """,
}


@pytest.mark.slow
def test_the_game_is_installed_once_and_again_after_an_edit(tmp_path, pytestconfig, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    clone = tmp_path / "my games"
    for name, text in STAND_IN.items():
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        (clone / name).write_text(text, encoding="utf-8")
    script = shutil.copy(pytestconfig.rootpath / "tools/start.py", clone / "tools")

    def start():
        command = [sys.executable, script, "--database", "my class.db"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    first, second = start(), start()
    assert (second.returncode, second.stdout) == (7, "['serve', '--database', 'my class.db']\n")
    assert first.stdout.startswith("Installing")
    assert first.stdout.endswith(second.stdout)

    (clone / "pyproject.toml").write_text("broken", encoding="utf-8")
    failed = start()
    assert failed.returncode not in (0, 7)
    assert failed.stdout.startswith("Installing")
    assert "serve" not in failed.stdout
