"""Import the kernel under Numba, in one of its two forms.

The *classic* form is for 7x6, and the numbers of kernel/shape.py are constants in it. In the *wide*
form, for every other size, each function takes a block of those numbers before its own arguments.
"""

import ast
import importlib
import inspect
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias, get_type_hints

from numba import njit, types
from numba.core.dispatcher import Dispatcher

from .intrinsics import TWINS

Exports: TypeAlias = dict[str, Dispatcher]

WORDS = types.CPointer(types.int64)
BARE = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
SHAPE = "shape_block"
# These are about 7x6 alone, and nothing else in the kernel needs them.
CLASSIC_ONLY = (
    "coach.puzzle",
    "coach.puzzle_cards",
    "coach.training",
    "levels.next_opponent",
    "levels.strength",
)


class ShapeReader(ast.NodeTransformer):
    """Has a function read the shape's numbers from its block, and pass that on to all it calls."""

    def __init__(self, function: Callable[..., int], names: Sequence[str]) -> None:
        self.function, self.names = function, names

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.decorator_list = []
        node.args.args.insert(0, ast.arg(SHAPE))
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id not in self.names:
            return node
        index = ast.Constant(self.names.index(node.id))
        return ast.Subscript(ast.Name(SHAPE, ast.Load()), index, ast.Load())

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = getattr(node.func, "id", "")
        is_kernels = isinstance(self.function.__globals__.get(name), Dispatcher)
        if is_kernels or name == self.function.__name__:
            node.args.insert(0, ast.Name(SHAPE, ast.Load()))
        return self.generic_visit(node)

    def rewritten(self) -> Any:
        tree = ast.fix_missing_locations(self.visit(ast.parse(inspect.getsource(self.function))))
        ast.increment_lineno(tree, self.function.__code__.co_firstlineno - 1)
        made: dict[str, Any] = {}
        exec(compile(tree, inspect.getfile(self.function), "exec"), self.function.__globals__, made)
        return made[self.function.__name__]


def load_exports(kernel_dir: Path, is_wide: bool) -> Exports:
    """Without running the project's `__init__` files."""
    root = "wide" if is_wide else "kernel"
    package = sys.modules[root] = ModuleType(root)
    package.__path__ = [str(kernel_dir)]
    primitives, sizes, shape, digest = (
        importlib.import_module(f"{root}.{name}")
        for name in ("primitives", "sizes", "shape", "digest")
    )
    if is_wide:  # None, so that a constant which is worked out from one of them fails at once.
        vars(shape).update(dict.fromkeys(sizes.Shape._fields), ACROSS=sizes.WIDE_ACROSS)
    numba_types = {
        int: types.int64,
        bool: types.boolean,
        type(None): types.none,
        primitives.Memory: WORDS,
    }
    exports: Exports = {}

    def kernel(function: Callable[..., int]) -> Dispatcher:
        *parameters, result = (numba_types[hint] for hint in get_type_hints(function).values())
        if is_wide:
            function = ShapeReader(function, sizes.Shape._fields).rewritten()
            parameters.insert(0, WORDS)
        return njit(result(*parameters), error_model="numpy", **BARE)(function)

    def export(function: Callable[..., int]) -> Dispatcher:
        if function.__name__ in exports:
            sys.exit(f"two kernel modules export {function.__name__}")
        exports[function.__name__] = kernel(function)
        return exports[function.__name__]

    fingerprint: int = digest.source_digest()
    exports["source_digest"] = njit(types.int64(), **BARE)(lambda: fingerprint)

    for twin in (kernel, export, *TWINS):
        setattr(primitives, twin.__name__, twin)
    for path in sorted(kernel_dir.rglob("[!_.]*.py")):
        name = ".".join(path.relative_to(kernel_dir).with_suffix("").parts)
        if not (is_wide and name in CLASSIC_ONLY):
            importlib.import_module(f"{root}.{name}")
    return exports
