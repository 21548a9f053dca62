"""What the tests of a host's set-up take from the manual and from the machine."""

import re
import socket
from pathlib import Path

import pytest

from tools import hosting_programs
from tools.installing import is_ci

ROOT = Path(__file__).parents[2]


def examples(heading):
    """The code blocks of one section of the hosting page."""
    text = (ROOT / "docs/host/hosting.md").read_text(encoding="utf-8")
    section = text.split(f"## {heading}\n")[1].partition("\n##")[0]
    return re.findall(r"^```\w*\n(.*?)^```", section, re.DOTALL | re.MULTILINE)


def program(name):
    if path := hosting_programs.find(name):
        return path
    give_up = pytest.fail if is_ci() else pytest.skip
    return give_up(f"{name} is missing: `python -m tools.hosting_programs` installs it.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
