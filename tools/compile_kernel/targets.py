"""The files that are made from the kernel's IR, and how zig is asked for each."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import TypeAlias

from .exports import Exports

Outputs: TypeAlias = dict[str, list[str]]  # each file's name and its zig cc arguments

# On 7x6, kernel.wasm holds only what a first game needs, and solver.wasm all that a browser uses.
FIRST_GAME = (
    "kernel.rules.moves",
    "kernel.levels.choice",
    "kernel.rules.scores",
    "kernel.levels.next_opponent",
    "kernel.levels.strength",
    "kernel.coach.training",
)
NATIVE_ONLY = (".solver.blocks", ".levels.many_games")
WIDE_DIVISION = ("-mllvm", "-expand-div-rem-bits=64")  # in line, with no call to a runtime

# system -> library name, zig's name for the system, linker arguments
SYSTEMS = {
    "Linux": ("kernel.so", "linux-gnu", ["-fPIC", "-nostdlib", "-Wl,-Bsymbolic", "-Wl,-z,defs"]),
    "Darwin": ("kernel.dylib", "macos.11.0", []),
    "Windows": ("kernel.dll", "windows-gnu", ["-nostdlib", "-Wl,--no-entry"]),
}
# machine -> zig's name for the architecture, oldest supported CPU
MACHINES = {
    "x86_64": ("x86_64", "x86_64_v2"),
    "amd64": ("x86_64", "x86_64_v2"),
    "aarch64": ("aarch64", "baseline"),
    "arm64": ("aarch64", "baseline"),
}


def native_target(system: str, machine: str, is_wide: bool) -> Outputs:
    if system not in SYSTEMS or machine not in MACHINES:
        sys.exit(f"no native target is defined for {system} on {machine}")
    library, abi, flags = SYSTEMS[system]
    architecture, cpu = MACHINES[machine]
    target = [f"--target={architecture}-{abi}", f"-mcpu={cpu}"]
    inlining = ["-mllvm", "-inline-threshold=3000"]  # 3% faster, at a size that browsers are spared
    if is_wide:
        return {f"wide-{library}": [*target, *WIDE_DIVISION, "-shared", *flags]}
    return {library: [*target, *inlining, "-shared", *flags]}


def for_browsers(exports: Exports) -> Exports:
    """These are linked apart, since even a caller that is not exported changes what is inlined."""
    return {
        name: each for name, each in exports.items() if not each.__module__.endswith(NATIVE_ONLY)
    }


def wasm_targets(exports: Exports, is_wide: bool) -> Outputs:
    wasm = ["--target=wasm32-freestanding", "-Wl,--no-entry"]
    every = [f"-Wl,--export={name}" for name in exports]
    if is_wide:  # Zig's runtime multiplies and shifts its words.
        return {"wide.wasm": [*wasm, *WIDE_DIVISION, *every]}
    for_play = [name for name, function in exports.items() if function.__module__ in FIRST_GAME]
    return {
        "kernel.wasm": [*wasm, "-nostdlib", *(f"-Wl,--export={name}" for name in for_play)],
        "solver.wasm": [*wasm, "-nostdlib", *every],
    }


def compile_ir(code: str, outputs: Outputs, output_dir: Path) -> None:
    """Write the outputs into `output_dir`, replacing none unless all compile."""
    output_dir.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output_dir) as directory:
        work = Path(directory)
        (work / "kernel.ll").write_text(code, encoding="utf-8")
        # A private cache keeps the build independent of the home directory.
        caches = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(work / "cache"))
        zig = [sys.executable, "-m", "ziglang", "cc", "-O3", "-s", "-Wno-override-module"]
        zig += ["-mllvm", "-disable-loop-idiom-all"]  # there is no libc to supply memset
        for name, arguments in outputs.items():
            command = [*zig, *arguments, "kernel.ll", "-o", name]
            subprocess.run(command, check=True, cwd=work, env=os.environ | caches)
        for name in outputs:
            (work / name).replace(output_dir / name)  # never rewrite a loaded library in place
