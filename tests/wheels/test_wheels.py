"""Each wheel holds the library that its tag promises, and those that can run here play alike."""

import json
import tarfile
import zipfile
from email import message_from_bytes
from pathlib import Path

import pytest

import fourinarow
from fourinarow.engine.loader import BUILD_FOLDER, LIBRARY_NAME
from tools.installing import is_ci
from tools.other_platforms import CAN_EMULATE, EMULATORS, natively

pytestmark = [pytest.mark.slow, pytest.mark.thorough]

NAME = f"fourinarow-{fourinarow.__version__}"
SAMPLE_PLAY = (Path(__file__).parents[1] / "support/sample_play.py").read_text(encoding="utf-8")
LIBRARIES = {
    "manylinux_2_17_x86_64": ("kernel.so", "ELF", "X86_64"),
    "manylinux_2_17_aarch64": ("kernel.so", "ELF", "ARM64"),
    "musllinux_1_2_x86_64": ("kernel.so", "ELF", "X86_64"),
    "musllinux_1_2_aarch64": ("kernel.so", "ELF", "ARM64"),
    "macosx_11_0_x86_64": ("kernel.dylib", "MachO", "X86_64"),
    "macosx_11_0_arm64": ("kernel.dylib", "MachO", "ARM64"),
    "win_amd64": ("kernel.dll", "PE", "X86_64"),
    "win_arm64": ("kernel.dll", "PE", "ARM64"),
}


def unpack(dist, tag, folder):
    with zipfile.ZipFile(dist / f"{NAME}-py3-none-{tag}.whl") as wheel:
        wheel.extractall(folder)
    return folder / "fourinarow/lib"


def exports(binary):
    return {function.name.removeprefix("_") for function in binary.exported_functions}


@pytest.fixture(scope="module")
def lief():
    """Slow to load, and every run collects this file."""
    import lief

    return lief


@pytest.fixture(scope="module")
def native_exports(lief):
    return exports(lief.parse(Path(BUILD_FOLDER, LIBRARY_NAME)))


def test_a_release_is_eight_wheels_and_an_sdist_with_nothing_compiled(dist):
    wheels = {f"{NAME}-py3-none-{tag}.whl" for tag in LIBRARIES}
    assert {file.name for file in dist.iterdir()} == wheels | {f"{NAME}.tar.gz"}
    with tarfile.open(dist / f"{NAME}.tar.gz") as sdist:
        names = sdist.getnames()
    assert f"{NAME}/tools/compile_kernel/__main__.py" in names
    assert [name for name in names if "/fourinarow/lib/" in name] == []


@pytest.mark.parametrize("tag", LIBRARIES)
def test_a_wheel_holds_the_library_that_its_tag_promises(dist, tag, tmp_path, native_exports, lief):
    name, kind, architecture = LIBRARIES[tag]
    folder = unpack(dist, tag, tmp_path)
    declared = message_from_bytes((tmp_path / f"{NAME}.dist-info/WHEEL").read_bytes())
    assert declared.get_all("Tag") == [f"py3-none-{tag}"]
    assert declared["Root-Is-Purelib"] == "false"
    assert {file.name for file in folder.iterdir()} == {
        name,
        f"wide-{name}",
        "kernel.wasm",
        "solver.wasm",
        "wide.wasm",
    }

    check_library(lief, folder / name, kind, architecture, native_exports)
    check_library(lief, folder / f"wide-{name}", kind, architecture, {"score_within"})


def check_library(lief, path, kind, architecture, wanted):
    binary = lief.parse(path)
    assert isinstance(binary, getattr(lief, kind).Binary)
    assert binary.abstract.header.architecture.name == architecture
    assert "source_digest" in exports(binary)
    assert exports(binary) >= wanted
    if kind == "MachO":
        assert list(binary.build_version.minos) == [11, 0, 0]
        assert binary.has_code_signature or architecture == "X86_64"  # Apple silicon insists
    else:
        assert list(binary.libraries) == []  # so any libc will do


@pytest.fixture(scope="module")
def native_play(pytestconfig):
    play = json.loads(natively(pytestconfig.rootpath / "src", SAMPLE_PLAY))["play"]
    assert all(play.values())
    return play


@pytest.mark.skipif(not CAN_EMULATE, reason="The emulators are set up for Linux on x86-64.")
@pytest.mark.parametrize(
    ("name", "tag", "platform"),
    [("qemu", "manylinux_2_17_aarch64", "linux-aarch64"), ("wine", "win_amd64", "win-amd64")],
)
def test_an_emulated_wheel_plays_and_scores_like_the_native_library(
    name, tag, platform, dist, native_play, tmp_path
):
    emulator = EMULATORS[name]
    if missing := [part.name for part in emulator.parts if part.find() is None]:
        give_up = pytest.fail if is_ci() else pytest.skip
        give_up(f"`python -m tools.other_platforms` installs what is missing: {missing}")
    unpack(dist, tag, tmp_path)
    report = json.loads(emulator.run(tmp_path, SAMPLE_PLAY))
    assert report["platform"] == platform
    assert tmp_path.name in report["library"]
    assert report["play"] == native_play
