"""`make test` installs a browser only with consent. Stand-ins take the place of apt and sudo."""

import io
from contextlib import nullcontext

import pytest

from tools import chromium, installing, other_browsers


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """A Debian machine with no Chromium. The result lists what apt has been told to do."""
    log = tmp_path / "log"
    log.touch()
    for name, script in {"apt-get": f'echo "$@" >> {log}', "sudo": '"$@"'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.setattr("platform.freedesktop_os_release", lambda: {"ID": "debian"})
    monkeypatch.setattr(chromium, "sync_playwright", nullcontext)
    monkeypatch.setattr(chromium, "find", lambda _: chromium.SHELL in log.read_text() or None)
    return lambda: [line.split()[0] for line in log.read_text().splitlines()]


def type_in(monkeypatch, text, terminal=True):
    keyboard = io.StringIO(text)
    keyboard.isatty = lambda: terminal
    monkeypatch.setattr("sys.stdin", keyboard)


def test_a_yes_installs_what_was_shown(calls, monkeypatch, capsys):
    type_in(monkeypatch, "y\n")
    chromium.main()
    assert calls() == ["update", "install"]
    assert f"{chromium.SHELL}\nRun it now?" in capsys.readouterr().out


@pytest.mark.parametrize("answer", ["n\n", "\n", ""])
def test_anything_but_a_yes_installs_nothing(calls, monkeypatch, answer):
    type_in(monkeypatch, answer)
    with pytest.raises(SystemExit, match="Chromium was not installed"):
        chromium.main()
    assert calls() == []


def test_with_no_terminal_it_says_what_to_install_and_stops(calls, monkeypatch):
    type_in(monkeypatch, "y\n", terminal=False)
    with pytest.raises(SystemExit, match=f"apt-get install .* {chromium.SHELL}"):
        chromium.main()
    assert calls() == []


def test_ci_installs_without_asking(calls, monkeypatch):
    type_in(monkeypatch, "", terminal=False)
    monkeypatch.setenv("CI", "true")
    chromium.main()
    assert calls() == ["update", "install"]


def test_a_failed_install_names_its_command(calls, monkeypatch, tmp_path):
    monkeypatch.setenv("CI", "true")
    (tmp_path / "apt-get").write_text("#!/bin/sh\nexit 100\n")
    with pytest.raises(SystemExit, match="apt-get update -qq` failed"):
        chromium.main()


def test_a_browser_that_cannot_be_had_is_explained_once(calls, monkeypatch, capsys):
    monkeypatch.setattr(other_browsers.Part, "find", lambda _: None)
    monkeypatch.setattr(installing, "is_debian", lambda: False)
    other_browsers.main()
    said = capsys.readouterr()
    assert said.err.count("so is micromamba") == 1
    assert "On Debian it is: webkit2gtk-driver" in said.err
    assert said.out.count(": missing") == len(other_browsers.BROWSERS)
    assert calls() == []
