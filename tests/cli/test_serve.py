import shutil
import time
from contextlib import suppress

import httpx
import pytest

from fourinarow.cli.serve import say_who_can_sign_in
from fourinarow.server.running import PACKAGE
from fourinarow.server.settings import Settings
from tests.support.commands import complaint, in_process
from tools.local_server import LocalServer


def test_a_port_in_use_gives_one_line(server):
    result = in_process("serve", "--no-browser", "--port", server.port)
    assert f"port {server.port} is in use" in complaint(result)


@pytest.mark.parametrize("options", [["--port", "many"], ["--port", "70000"], ["--prot"]])
def test_a_bad_option_gives_one_line(options):
    assert options[0] in complaint(in_process("serve", *options))


@pytest.mark.parametrize(
    ("address", "settings", "words"),
    [
        ("0.0.0.0", {}, "or pass --allow-plain-http"),
        ("127.0.0.1", {"public_url": "http://four.test"}, "or pass --allow-plain-http"),
        ("0.0.0.0", {"allow_plain_http": True}, "Passwords are taken over plain HTTP"),
    ],
)
def test_the_console_says_what_plain_http_means_for_passwords(capsys, address, settings, words):
    say_who_can_sign_in(Settings(), "127.0.0.1")
    assert capsys.readouterr().out == ""
    say_who_can_sign_in(Settings(**settings), address)
    assert words in capsys.readouterr().out


def test_a_bad_variable_is_named():
    assert "FOURINAROW_WORKERS" in complaint(in_process("serve", FOURINAROW_WORKERS="0"))


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("not a database, but long enough to have a header of sorts" * 9)
    before = notes.read_bytes()
    assert "cannot open" in complaint(in_process("serve", "--port", 0, "--database", notes))
    assert notes.read_bytes() == before


@pytest.mark.slow
def test_reload_picks_up_edits_of_every_kind(tmp_path, monkeypatch):
    copy = shutil.copytree(PACKAGE, tmp_path / "fourinarow")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    with LocalServer("--reload") as server:

        def text_at(path):
            return httpx.get(server.url + path, timeout=60).text

        def edit(file, old, new, path):
            before = text_at(path)
            (copy / file).write_text((copy / file).read_text("utf-8").replace(old, new, 1), "utf-8")
            deadline = time.monotonic() + 60
            while time.monotonic() < deadline:
                with suppress(httpx.TransportError):  # a request can meet the old process ending
                    if text_at(path) != before:
                        return
                time.sleep(0.2)
            pytest.fail(f"the edit to {file} was not picked up")

        edit("locales/refusals.py", "not signed in", "a guest", "/api/v1/results")
        edit("web/templates/home.html", "</", "edited</", "/")
        # A page names its release, which is a hash of every script and style.
        edit("web/js/pages/home.js", "", "export const edited = true;\n", "/")
        edit("web/css/home/home.css", "", ".edited { order: 1; }", "/")
