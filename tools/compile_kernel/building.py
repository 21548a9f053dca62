"""Each form, from its source to its files. The two share nothing, and so can be built at once."""

from pathlib import Path

from .exports import load_exports
from .linking import link
from .targets import compile_ir, for_browsers, native_target, wasm_targets


def build_classic(kernel_dir: Path, output_dir: Path, system: str, machine: str) -> None:
    library = native_target(system, machine, is_wide=False)
    exports = load_exports(kernel_dir, is_wide=False)
    portable = for_browsers(exports)
    compile_ir(link(portable, is_wide=False), wasm_targets(portable), output_dir)
    # Last, as its digest vouches for all three.
    compile_ir(link(exports, is_wide=False), library, output_dir)


def build_wide(kernel_dir: Path, output_dir: Path, system: str, machine: str) -> None:
    library = native_target(system, machine, is_wide=True)
    compile_ir(link(load_exports(kernel_dir, is_wide=True), is_wide=True), library, output_dir)
