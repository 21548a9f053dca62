"""Where the compiler cannot be had, an install from source stops first and names the wheel."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.integration

# What pip asks of the backend before it installs the compiler, on a pretended platform.
ASK = """
import platform, sys, sysconfig, hatchling.build, hatchling.builders.wheel, packaging.tags
hook, system, machine, python, tag = sys.argv[1:]
platform.system, platform.machine = lambda: system, lambda: machine
sysconfig.get_platform, packaging.tags.platform_tags = lambda: python, lambda: [tag]
print(*getattr(hatchling.build, f"get_requires_for_build_{hook}")())
"""


@pytest.fixture
def ask(pytestconfig):
    def run(hook, platform):
        command = [sys.executable, "-c", ASK, hook, *platform.split()]
        return subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)

    return run


@pytest.mark.parametrize(
    ("hook", "platform", "advice"),
    [
        ("wheel", "Darwin x86_64 macosx-10.9-universal2 -", "macosx_11_0_x86_64.whl"),
        ("wheel", "Linux x86_64 linux-x86_64 musllinux_1_2_x86_64", "musllinux_1_2_x86_64.whl"),
        ("editable", "Linux aarch64 linux-aarch64 musllinux_1_2_aarch64", "1_2_aarch64.whl"),
        ("editable", "Windows ARM64 win-arm64 -", "win_arm64.whl"),
        ("wheel", "Windows AMD64 win32 -", "needs a 64-bit Python"),
    ],
)
def test_a_platform_with_no_compiler_is_refused_in_one_line(ask, hook, platform, advice):
    answer = ask(hook, platform)
    assert answer.returncode == 1
    (line,) = answer.stderr.splitlines()
    assert advice in line


@pytest.mark.parametrize(
    "platform",
    [
        "Darwin arm64 macosx-10.9-universal2 -",
        "Linux aarch64 linux-aarch64 manylinux_2_28_aarch64",
        "Windows ARM64 win-amd64 -",
    ],
)
def test_the_other_platforms_ask_for_the_compiler(ask, platform):
    assert "llvmlite==" in ask("wheel", platform).stdout
