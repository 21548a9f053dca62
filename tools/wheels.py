"""Build the sdist, and from it a wheel for every platform.

Usage: python -m tools.wheels OUTPUT_DIR
"""

import os
import shutil
import sys
import tarfile
import tempfile
import tomllib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from tools.compile_kernel.exports import load_exports
from tools.compile_kernel.linking import link
from tools.compile_kernel.targets import compile_ir, for_browsers, native_target, wasm_targets

ROOT = Path(__file__).parents[1]

# The Linux library uses no libc, so one file serves both glibc and musl.
TAGS = {
    ("Linux", "x86_64"): ("manylinux_2_17_x86_64", "musllinux_1_2_x86_64"),
    ("Linux", "aarch64"): ("manylinux_2_17_aarch64", "musllinux_1_2_aarch64"),
    ("Darwin", "x86_64"): ("macosx_11_0_x86_64",),
    ("Darwin", "aarch64"): ("macosx_11_0_arm64",),
    ("Windows", "x86_64"): ("win_amd64",),
    ("Windows", "aarch64"): ("win_arm64",),
}


def compile_for_all(kernel: Path, work: Path) -> dict[str, list[Path]]:
    """For each tag, the compiled files that its wheel holds."""
    jobs = []
    for is_wide in (False, True):
        exports = load_exports(kernel, is_wide)
        portable = for_browsers(exports)
        jobs.append((link(portable, is_wide), wasm_targets(portable, is_wide), work / "wasm"))
        code = link(exports, is_wide)
        jobs += [(code, native_target(*each, is_wide), work.joinpath(*each)) for each in TAGS]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda job: compile_ir(*job), jobs))
    return {
        tag: [*(work / "wasm").iterdir(), *work.joinpath(*target).iterdir()]
        for target, tags in TAGS.items()
        for tag in tags
    }


def build_wheels(source: Path, work: Path, destination: Path) -> Iterator[str]:
    project = tomllib.loads((source / "pyproject.toml").read_text(encoding="utf-8"))
    hook = project["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]
    library_folder = source / hook["output"]
    for tag, files in compile_for_all(source / hook["kernel"], work).items():
        library_folder.mkdir()
        for file in files:
            shutil.copy(file, library_folder)
        hook["compiled_for"] = tag
        builder = WheelBuilder(str(source), config=project)
        yield from builder.build(directory=str(destination), versions=["standard"])
        shutil.rmtree(library_folder)


def main(destination: Path) -> None:
    (sdist,) = SdistBuilder(str(ROOT)).build(directory=str(destination))
    print(sdist)
    with tempfile.TemporaryDirectory() as directory:
        work = Path(directory)
        with tarfile.open(sdist) as archive:
            archive.extraction_filter = getattr(tarfile, "data_filter", None)  # from Python 3.11.4
            archive.extractall(work)
        (source,) = work.iterdir()
        for wheel in build_wheels(source, work, destination):
            print(wheel)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
