"""Each form, from its source to its files. The two share nothing, and so can be built at once."""

from pathlib import Path

from .exports import load_exports
from .linking import link
from .targets import compile_ir, for_browsers, native_target, wasm_targets


def build(kernel_dir: Path, output_dir: Path, system: str, machine: str, is_wide: bool) -> None:
    library = native_target(system, machine, is_wide)
    exports = load_exports(kernel_dir, is_wide)
    portable = for_browsers(exports)
    compile_ir(link(portable, is_wide), wasm_targets(portable, is_wide), output_dir)
    # Last, as its digest vouches for the WebAssembly too.
    compile_ir(link(exports, is_wide), library, output_dir)
