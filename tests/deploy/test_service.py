import os
import re
import shlex
import subprocess
import sys

import pytest

from fourinarow.server.settings import Settings
from tests.support.api import client_of, sign_up
from tests.support.databases import contents
from tests.support.hosting import ROOT, examples, program
from tools.local_server import LocalServer

DEPLOY = ROOT / "deploy"
UNIT = DEPLOY / "fourinarow.service"


def analyze(*arguments):
    command = [program("systemd-analyze"), *arguments, UNIT]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.slow
def test_systemd_finds_nothing_wrong_with_the_unit():
    verdict = analyze("verify")
    # An unknown key or a bad value is only a warning.
    assert (verdict.returncode, verdict.stderr) == (0, "")


@pytest.mark.slow
def test_systemd_rates_the_units_exposure_at_2_out_of_10_or_less():
    verdict = analyze("security", "--offline=yes", "--threshold=20")
    assert verdict.returncode == 0, verdict.stdout + verdict.stderr


def test_the_manual_installs_every_file():
    (commands,) = examples("As a service")
    assert set(re.findall(r"deploy/(\S+)", commands)) == {each.name for each in DEPLOY.iterdir()}


def test_the_environment_file_names_only_settings_that_exist():
    names = re.findall(r"FOURINAROW_(\w+)=", (DEPLOY / "fourinarow.env").read_text())
    assert {"database"} <= set(map(str.lower, names)) <= set(Settings.model_fields)


@pytest.mark.slow
def test_the_admin_script_reaches_the_database_of_the_units_command(tmp_path):
    places = {"/opt/fourinarow": sys.prefix, "/var/lib/fourinarow": tmp_path, "/etc": tmp_path}
    for file in DEPLOY.iterdir():
        text = re.sub("|".join(places), lambda found: str(places[found[0]]), file.read_text())
        (tmp_path / file.name).write_text(text)
    unit = dict(re.findall(r"^(\w+)=(.*)", (tmp_path / UNIT.name).read_text(), re.MULTILINE))
    with open(unit["EnvironmentFile"]) as file:
        variables = [unit["Environment"], *shlex.split(file.read(), comments=True)]

    server = LocalServer()
    server.command = shlex.split(unit["ExecStart"])
    server.environment |= dict(each.split("=", 1) for each in variables)
    with server:
        sign_up(client_of(server))
        backing_up = ["sh", tmp_path / "fourinarow-admin", "backup", "a copy.db"]
        subprocess.run(backing_up, env=os.environ | {"PATH": os.defpath}, check=True)
    assert len(contents(tmp_path / "a copy.db")["players"]) == 1
