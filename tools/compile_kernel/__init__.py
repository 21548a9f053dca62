"""Compile the kernel ahead of time: Python -> Numba -> LLVM IR -> zig cc -> libraries and wasm.

Kernel modules must import one another relatively, and nothing else from their project.
"""

import os

# Numba reads these on import. It leaves optimisation to zig, which knows the real target.
os.environ.update(NUMBA_OPT="0", NUMBA_DISABLE_JIT="0", NUMBA_BOUNDSCHECK="0", NUMBA_DEBUGINFO="0")
os.environ.update(NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="")
