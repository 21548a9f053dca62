"""Everything that decides something about a game, as integer-only Python.

The build compiles these modules to a native library and to WebAssembly, so they import nothing
from outside this folder. Start reading at `rules.bitboard`.
"""
