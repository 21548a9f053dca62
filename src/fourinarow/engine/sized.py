"""The kernel's functions for a board of any size. All but 7x6 are in its wide form."""

import ctypes
import functools
import importlib
import sys
from collections.abc import Callable
from types import ModuleType
from typing import cast

from .. import kernel
from ..kernel.sizes import CLASSIC, WIDE_ACROSS, Size, shape_of
from .loader import FORM, LIBRARY_NAME, bind, open_library
from .memory import WIDE_BYTES, block_of, wide_bytes

wide_library = functools.cache(lambda: open_library(f"wide-{LIBRARY_NAME}"))
shape_block = functools.cache(lambda size: block_of(shape_of(size), size))


@functools.cache
def interpreted_copy(size: Size) -> str:
    """The name of another copy of the kernel's package, whose constants are this size's."""
    name = f"{kernel.__name__}_{size}"
    package = sys.modules[name] = ModuleType(name)
    package.__path__ = kernel.__path__
    shape = importlib.import_module(f"{name}.shape")
    vars(shape).update(shape_of(size)._asdict(), ACROSS=WIDE_ACROSS)
    return name


def bind_wide(size: Size, module: str, name: str) -> Callable[..., int]:
    if FORM == "interpreted":
        copy = importlib.import_module(f"{interpreted_copy(size)}.{module}")
        return cast(Callable[..., int], getattr(copy, name))
    function = ctypes.CFUNCTYPE(None, ctypes.c_void_p)((name, wide_library()))
    start = wide_bytes([0, shape_block(size).address])  # its answer goes in the first word

    def call(*words: int) -> int:
        block = ctypes.create_string_buffer(start + wide_bytes(words))
        function(block)
        return int.from_bytes(block.raw[:WIDE_BYTES], "little", signed=True)

    return call


class Sized(dict[Size, Callable[..., int]]):
    """An export, by size. Memory for it comes from a Block of the same size."""

    def __init__(self, module: str, name: str, *parameters: type) -> None:
        self._place = module, name
        self[CLASSIC] = bind(module, name, *parameters)

    def __missing__(self, size: Size) -> Callable[..., int]:
        return self.setdefault(size, bind_wide(size, *self._place))
